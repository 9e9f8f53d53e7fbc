// The sentences that belot/session/sheet.py chooses, as codes of locales/*/sheet.json.

/** @import {DealLine, Sheet} from "./types.js" */

/** @typedef {DealLine & {headline: {code: string, team: number | null, colour: number | null}}} WordedLine */

/**
 * @typedef {object} SheetWords
 * @property {{code: string, points?: number}[]} notes what the deal means for its match
 * @property {string} onward where the main button leads
 * @property {{code: string, team: number, isGoodNews: boolean} | null} result of a finished match
 */

/** @typedef {Sheet & SheetWords} WordedSheet */

export {};
