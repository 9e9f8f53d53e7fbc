// What the rest of the game may know of a table across phones, while this phone is at one.

/** @import {Closing} from "../engine/protocol.js" */
/**
 * @typedef {object} FriendsTable
 * @property {() => string} warning what leaving means for the friends; empty if there are none
 * @property {(why: Closing["why"]) => Promise<unknown>} leave settles once they have been told
 * @property {HTMLElement} wantAnother says who would play again, and keeps itself up to date
 */

/** @type {FriendsTable | null} */
let table = null;

export function friendsTable() {
  return table;
}

/** @param {FriendsTable | null} joined */
export function setFriendsTable(joined) {
  table = joined;
}
