// The shapes that tools/builder/guide_facts.py and tools/builder/about.py write.

/** @import {Face, TrickCard} from "../engine/protocol.js" */
/** @import {Row} from "../table/types.js" */

/**
 * @template T
 * @typedef {{changedBy: string[], variants: Record<string, T>}} ByRules
 */
/** @typedef {{plays: (TrickCard & {by: string})[], hand: (Face & {playable: boolean})[]}} Duty */
/** @typedef {{earned: Row[], points: number[], adjustments: Row[], scores: number[]}} Scored */

/**
 * @typedef {object} Facts
 * @property {Record<string, number>} numbers any of them may stand in a string
 * @property {number[]} targets
 * @property {Record<string, Face[]>} orders
 * @property {{hand: Face[], turned: Face}} bidding
 * @property {Face[]} belote
 * @property {Record<string, {plays: TrickCard[], points: number}>} tricks
 * @property {Record<string, ByRules<Duty>>} duties
 * @property {Record<string, ByRules<Scored>>} scores
 * @property {Record<string, Face[]>} tactics
 */

/**
 * @typedef {object} About
 * @property {string} version
 * @property {{name: string, version: string, licence: string, file: string}[]} licences
 */

export {};
