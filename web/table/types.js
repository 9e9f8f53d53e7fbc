// What a screen gives the table, and what the table gives its parts.

/** @import {Frame, HeldCard, ScoreSheet} from "../engine/protocol.js" */
/** @typedef {import("../engine/ask.js").AnyRequest} Request */
/** @typedef {ScoreSheet["earned"][number]} Row */

/**
 * @typedef {object} Mode what makes this table a match, a lesson or a single deal
 * @property {string | null} record
 * @property {Request} opening
 * @property {(record: string) => boolean} keep stores the record; false stops play
 * @property {(record: string, frame: Frame) => unknown} finish Continue on the last score sheet
 * @property {(record: string, frame: Frame) => unknown} [onRest] after each reply's last frame
 * @property {(refusal: any) => boolean} [onRefusal] true if it has dealt with it
 * @property {(request: Request) => Request} [rewrite]
 * @property {(frame: Frame, send: (request: Request) => void) => unknown} [banner]
 * @property {boolean} [withoutHints]
 */

/**
 * @typedef {object} Controls what the table's parts draw from and report to
 * @property {Mode} mode
 * @property {string | null} record
 * @property {string | null} lifted
 * @property {unknown} remark
 * @property {{isReady: boolean, isAside: boolean}} latch the state of the lift button
 * @property {(bid: string, click: MouseEvent) => void} onBid
 * @property {(card: HeldCard, click: MouseEvent) => void} onTap
 * @property {(card: HeldCard, release: PointerEvent) => boolean} onThrow
 * @property {(click: MouseEvent) => void} onContinue
 * @property {(click: MouseEvent) => void} onUndo
 * @property {() => void} onCover
 * @property {() => void} onHint
 * @property {(request: Request) => void} send
 */

export {};
