/** @import {Channel} from "./guest.js" */

/** Two ends of a link inside this page, so that the host's table knows no more than a guest's. */
export function ownLink() {
  /** @type {Channel[]} */
  const ends = [1, 0].map((other) => ({
    state: "here",
    isLost: false,
    send: (text) => void ends[other].onMessage(text),
    close() {
      ends[1 - other].state = "closed";
    },
    onMessage() {},
    onState() {},
  }));
  return ends;
}
