// The one screen for every way to play on this phone. What differs is in each feature's game.js.
import { propose } from "../engine/ask.js";
import { setParams } from "../shell/router.js";
import { mountTable, TABLE_STRINGS, TABLE_STYLES } from "./table.js";

/** @import {GameModule, GameParams, Request, Source} from "./types.js" */

/** @param {string} name @param {GameModule} module */
export function tableScreen(name, module) {
  return {
    strings: [...TABLE_STRINGS, ...(module.strings ?? [])],
    styles: [...TABLE_STYLES, ...(module.styles ?? [])],
    files: module.files,
    /** @param {HTMLElement} root @param {GameParams} params */
    open(root, params) {
      const visit = new AbortController();
      root.dataset.game = name;
      const game = module.game?.(params, root) ?? {};
      /** A save can end after the player has left, when the params are another screen's.
       * @param {string} record */
      function keep(record) {
        if (visit.signal.aborted) return;
        if (game.onRecord) game.onRecord(record);
        else setParams({ game: name, record });
      }
      Promise.resolve(game.mayBegin?.(visit) ?? true).then((mayPlay) => {
        if (!mayPlay || visit.signal.aborted) return;
        const opening = game.opening ?? params.opening ?? { type: "resume" };
        const source = engineSource(opening, params.record ?? null, keep);
        visit.signal.addEventListener("abort", mountTable(root, source, game));
      });
      return () => visit.abort();
    },
  };
}

/** It holds the record, which the table never needs to read.
 * @param {Request} opening @param {string | null} record @param {(record: string) => void} keep
 * @returns {Source} */
function engineSource(opening, record, keep) {
  return {
    opening,
    record: () => record,
    async send(request) {
      const { reply, accept: store } = await propose(request, record);
      async function accept() {
        if (!(await store())) return false;
        if (reply.record && reply.record !== record) keep(reply.record);
        record = reply.record;
        return true;
      }
      return { frames: reply.frames, data: reply.data, accept };
    },
  };
}
