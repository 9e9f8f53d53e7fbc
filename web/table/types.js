// The shapes that belot/session/frames.py sends, and what a screen gives the table.

/** @typedef {import("../cards/card.js").Face} Face */
/** @typedef {import("../ui/players.js").Company} Company */
/** @typedef {{type: string} & Record<string, unknown>} Request */
/** @typedef {Face & {seat: number, winning: boolean}} Play */
/** @typedef {Face & {playable: boolean, refusal: string | null}} HeldCard */
/** @typedef {[code: string, team0: number, team1: number]} Row */

/**
 * @typedef {object} Hand
 * @property {number} seat
 * @property {HeldCard[]} cards
 * @property {string[]} bids
 * @property {boolean} forced
 * @property {string | null} duty
 * @property {string | null} suitLed
 */

/**
 * @typedef {object} Table
 * @property {number} dealer
 * @property {number | null} toAct
 * @property {number} round
 * @property {Face} turned
 * @property {string | null} trump
 * @property {number | null} taker
 * @property {{cards: number, passes: number, calls: number}[]} seats
 * @property {Play[]} trick
 * @property {Play[]} lastTrick
 * @property {{points: number[], of: number, takers: number, needed: number} | null} race
 * @property {{rank: string, points: number}[]} order
 * @property {{suit: string, cards: [string, boolean][]}[]} gone
 * @property {number | null} target
 * @property {number[]} totals
 * @property {number} held
 */

/**
 * @typedef {object} DealLine
 * @property {string} outcome
 * @property {{code: string, team: number | null, colour: number | null}} headline
 * @property {number | null} takers
 * @property {number | null} winners
 * @property {string | null} trump
 * @property {number[]} scores
 * @property {number[]} totals
 */

/**
 * @typedef {object} SheetDetail
 * @property {Row[]} earned
 * @property {number[]} points
 * @property {Row[]} adjustments
 * @property {{code: string, takers: number, defenders: number}} why
 * @property {DealLine[]} deals
 * @property {boolean} final
 * @property {{code: string, points?: number}[]} notes what the deal means for its match
 * @property {string} onward where the main button leads
 * @property {{code: string, team: number, isGoodNews: boolean} | null} result of a finished match
 * @property {number | null} winner
 */

/** @typedef {DealLine & SheetDetail} Sheet */

/**
 * @typedef {{type: "dealt" | "turn"}
 *   | {type: "passed", seat: number}
 *   | {type: "took", seat: number, suit: string}
 *   | {type: "played", seat: number, card: string, calls: number}
 *   | {type: "won" | "swept", seat: number, points: number}} TableEvent
 */

/**
 * @typedef {object} Frame
 * @property {TableEvent} event
 * @property {"wait" | "person" | "cover" | "step" | "sheet"} next
 * @property {Company} company
 * @property {number} bottom the seat drawn nearest the player
 * @property {Table} table
 * @property {Hand | null} hand null unless its owner is holding the phone
 * @property {boolean | null} canUndo null where there is no undo at all
 * @property {Sheet | null} sheet
 */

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

/**
 * @typedef {object} Advice
 * @property {string} action
 * @property {string} reason
 * @property {string | null} card
 * @property {string | null} kept
 * @property {string} suit
 * @property {number | null} points
 */

export {};
