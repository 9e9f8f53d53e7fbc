// A table's link to this phone's engine. It holds the record, which the table never needs to read.
import { propose } from "../engine/ask.js";

/** @import {Link, Request} from "./types.js" */

/** `opening` is the request that makes the game, from `record` if it needs one. `onRecord` hears
 * each new record, once that is stored and before it is shown.
 * @param {{record?: string | null, opening?: Request, onRecord?: (record: string) => void}} game
 * @returns {Link} */
export function engineLink({ record = null, opening = { type: "look" }, onRecord }) {
  return {
    opening,
    record: () => record,
    async send(request) {
      const { reply, accept: store } = await propose(request, record);
      async function accept() {
        if (!(await store())) return false;
        if (reply.record && reply.record !== record) onRecord?.(reply.record);
        record = reply.record;
        return true;
      }
      return { frames: reply.frames, data: reply.data, accept };
    },
  };
}
