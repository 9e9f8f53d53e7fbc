// What a screen gives the table, and what the table gives its parts.

/** @import {Frame, HeldCard, Requests, Tip} from "../engine/protocol.js" */
/** @import {AnyRequest, Request as Asked} from "../engine/ask.js" */
/** @typedef {AnyRequest} Request */
/** @typedef {(request: Request) => void} Send */

/**
 * @template {keyof Requests} Type
 * @typedef {object} Answer
 * @property {Frame[]} frames
 * @property {Requests[Type]["data"]} data
 * @property {() => Promise<boolean>} [accept] stores it just before it is shown, and never if it
 *   has been overtaken; false if it is out of date
 */

/**
 * @typedef {object} Source where the table's frames come from: this phone's engine, or a room
 * @property {Request} opening
 * @property {<Type extends keyof Requests>(request: Asked<Type>) => Promise<Answer<Type>>} send
 * @property {() => string | null} record for a review or a link; null if this phone has none
 * @property {(push: (frames: Frame[]) => void, signal: AbortSignal, redraw: () => void) => void} [listen]
 *   for frames that come unasked
 */

/**
 * @typedef {object} GameParams
 * @property {Request} [opening] makes the game, from `record` if it needs one
 * @property {string} [record] with no `opening`, the game to go on with
 */

/**
 * @typedef {object} GameModule a feature's game.js
 * @property {string[]} [strings]
 * @property {string[]} [styles]
 * @property {string[]} [files]
 * @property {(params: any, root: HTMLElement) => Game} [game]
 */

/**
 * @typedef {object} Game what one way to play adds to the table. The engine decides all the rest.
 * @property {Request} [opening] in place of that of the params
 * @property {(visit: AbortController) => Promise<boolean>} [mayBegin]
 * @property {(record: string) => void} [onRecord] by default, each is kept in the browser's history
 * @property {(frame: Frame, record: string) => unknown} [finish] Continue on the last score
 *   sheet. By default it goes back.
 * @property {(frame: Frame, record: string | null) => unknown} [onRest] after a reply's last frame
 * @property {(refusal: any, send: Send) => boolean} [onRefusal] true if it has dealt with it
 * @property {string} [place] which of a run of single deals it is, shown where a match has its score
 * @property {(frame: Frame, send: Send) => unknown} [banner]
 * @property {(frame: Frame) => unknown} [prompt] stands in for the engine's
 * @property {(frame: Frame, send: Send, record: string | null) => unknown} [tool] in undo's place
 * @property {(record: string | null) => unknown} [sheetNote] under the score sheet's story
 * @property {() => unknown} [withoutHand] in the cover's place, for somebody who watches
 * @property {{action: string, picture: unknown, label: string, open: () => unknown}} [menuItem] It
 *   is also kept in sight, in the top bar and on the score sheet.
 */

/**
 * @typedef {object} Controls what the table's parts draw from and report to
 * @property {Game} game
 * @property {Source} source
 * @property {string | null} lifted
 * @property {unknown} remark
 * @property {{shown: Tip | null}} tips
 * @property {{isReady: boolean, isAside: boolean}} liftButton
 * @property {(bid: string, click: MouseEvent) => void} onBid
 * @property {(card: HeldCard, click: MouseEvent) => void} onTap
 * @property {(card: HeldCard, release: PointerEvent) => boolean} onThrow true if it was played
 * @property {(click: MouseEvent) => void} onContinue
 * @property {(click: MouseEvent) => void} onSheetClick
 * @property {(click: MouseEvent) => void} onClaim
 * @property {(click: MouseEvent) => void} onUndo
 * @property {() => void} takeBack an undo that no stray tap can have asked for
 * @property {() => void} onCover
 * @property {() => void} onHint
 * @property {Send} send
 */

export {};
