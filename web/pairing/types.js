/** @import {Connection} from "./connection.js" */
/** @import {Link} from "./link.js" */
/** @import {Scanner} from "./scanner.js" */

/** @typedef {{onLink: (link: Link) => unknown, onOnePhone: () => unknown}} PairingOptions */
/**
 * What the view reads of a pairing, and may ask of it.
 * @typedef {object} PairingShown
 * @property {HTMLElement} element
 * @property {boolean} isHost
 * @property {PairingOptions} options
 * @property {Scanner} scanner
 * @property {Connection | undefined} current
 * @property {string} problem
 * @property {boolean} needsHelp
 * @property {boolean} hasFailed
 * @property {(text: string) => void} read
 * @property {() => void} startAgain
 * @property {() => string} details
 */

export {};
