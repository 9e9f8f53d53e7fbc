// The shapes that belot/session/hints.py and review.py send.

/** @import {Face, Frame, ScoreSheet} from "../engine/protocol.js" */

/** @typedef {import("../engine/protocol.js").Hint} Advice */

/**
 * @typedef {object} OpenTable
 * @property {Face[][]} hands
 * @property {Frame["table"]["race"]} race
 * @property {number} trickNumber 0 before the first card
 * @property {Frame["event"] | null} won set when this step's card completes a trick
 * @property {number} kept how many actions a retry from here keeps
 */

/** @typedef {Frame & OpenTable} Step */

/**
 * @typedef {object} Review
 * @property {number} seat whose choices are judged
 * @property {number[]} people
 * @property {number[]} opponents
 * @property {Step[]} steps
 * @property {number[]} choices the steps to judge
 * @property {ScoreSheet["why"]} why
 */

/** @typedef {{better: Advice | null, points: number}} Verdict */

/**
 * @typedef {object} Place where the player is in a review; it survives a reload and a retry
 * @property {string} record
 * @property {number} deal
 * @property {number} [seat]
 * @property {number} step
 * @property {Record<number, Verdict>} verdicts by step
 */

export {};
