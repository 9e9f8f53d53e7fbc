// What a screen gives the table, and what the table gives its parts.

/** @import {Frame, HeldCard, Requests, ScoreSheet} from "../engine/protocol.js" */
/** @import {AnyRequest, Request as Asked} from "../engine/ask.js" */
/** @typedef {AnyRequest} Request */
/** @typedef {ScoreSheet["earned"][number]} Row */

/**
 * @template {keyof Requests} Type
 * @typedef {object} Answer
 * @property {Frame[]} frames
 * @property {Requests[Type]["data"]} data
 * @property {() => Promise<boolean>} [accept] stores it just before it is shown, and never if it
 *   has been overtaken; false if it is out of date
 */

/**
 * @typedef {object} Link the table's way to its game, on this phone or on another
 * @property {Request} opening
 * @property {<Type extends keyof Requests>(request: Asked<Type>) => Promise<Answer<Type>>} send
 * @property {() => string | null} record for a review or a link; null if this phone has none
 * @property {(push: (frames: Frame[]) => void, signal: AbortSignal) => void} [listen] for frames
 *   that come unasked
 */

/**
 * @typedef {object} Mode what makes this table a match, a lesson or a single deal
 * @property {Link} link
 * @property {(frame: Frame) => unknown} finish Continue on the last score sheet
 * @property {(frame: Frame) => unknown} [onRest] after each reply's last frame
 * @property {(refusal: any, send: (request: Request) => void) => boolean} [onRefusal] true if it
 *   has dealt with it
 * @property {(frame: Frame, send: (request: Request) => void) => unknown} [banner]
 * @property {(frame: Frame) => unknown} [remark] stands in for the prompt, until a card is touched
 * @property {(frame: Frame, send: (request: Request) => void) => unknown} [tool] in undo's place
 * @property {() => unknown} [sheetNote] under the score sheet's story
 * @property {{action: string, picture: unknown, label: string, open: () => unknown}} [menuItem]
 */

/**
 * @typedef {object} Controls what the table's parts draw from and report to
 * @property {Mode} mode
 * @property {string | null} lifted
 * @property {unknown} remark
 * @property {{isReady: boolean, isAside: boolean}} latch the state of the lift button
 * @property {(bid: string, click: MouseEvent) => void} onBid
 * @property {(card: HeldCard, click: MouseEvent) => void} onTap
 * @property {(card: HeldCard, release: PointerEvent) => boolean} onThrow
 * @property {(click: MouseEvent) => void} onContinue
 * @property {(click: MouseEvent) => void} onClaim
 * @property {(click: MouseEvent) => void} onUndo
 * @property {() => void} onCover
 * @property {() => void} onHint
 * @property {(request: Request) => void} send
 */

export {};
