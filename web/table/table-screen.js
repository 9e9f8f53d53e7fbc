// The one screen for every way to play on this phone. What differs is in each feature's game.js.
import { propose } from "../engine/ask.js";
import { setParams } from "../shell/router.js";
import { mountTable, TABLE_STRINGS, TABLE_STYLES } from "./table.js";

/** @import {Game, GameModule, GameParams, Source} from "./types.js" */

/** @param {string} name @param {GameModule} module */
export function tableScreen(name, module) {
  return {
    strings: [...TABLE_STRINGS, ...(module.strings ?? [])],
    styles: [...TABLE_STYLES, ...(module.styles ?? [])],
    /** @param {HTMLElement} root @param {GameParams} params */
    open(root, params) {
      const visit = new AbortController();
      root.dataset.game = name;
      const game = module.game?.(params, root) ?? {};
      Promise.resolve(game.mayBegin?.(visit) ?? true).then((mayPlay) => {
        if (!mayPlay || visit.signal.aborted) return;
        const source = engineSource(name, game, params);
        visit.signal.addEventListener("abort", mountTable(root, source, game));
      });
      return () => visit.abort();
    },
  };
}

/** It holds the record, which the table never needs to read.
 * @param {string} game its name @param {Game} hooks @param {GameParams} params @returns {Source} */
function engineSource(game, { opening, onRecord }, { record: kept, opening: asked }) {
  let record = kept ?? null;
  const keep = onRecord ?? ((played) => setParams({ game, record: played }));
  return {
    opening: opening ?? asked ?? { type: "resume" },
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
