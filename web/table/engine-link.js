// A table's link to this phone's engine. It holds the record, which the table never needs to read.
import { ask } from "../engine/ask.js";

/** @import {Link, Request} from "./types.js" */

/** `opening` is the request that makes the game, from `record` if it needs one. `keep` stores each
 * new record before it is shown, and stops play by returning false.
 * @param {{record?: string | null, opening?: Request, keep: (record: string) => boolean}} game
 * @returns {Link} */
export function engineLink({ record = null, opening = { type: "look" }, keep }) {
  return {
    opening,
    record: () => record,
    async send(request) {
      const reply = await ask(request, record);
      const accept = () => {
        if (reply.record && reply.record !== record && !keep(reply.record)) return false;
        record = reply.record;
        return true;
      };
      return { frames: reply.frames, data: reply.data, accept };
    },
  };
}
