// The one screen for every way to play on this phone. What differs is in each feature's game.js.
import { propose } from "../engine/ask.js";
import { setParams } from "../shell/router.js";
import { mountTable, TABLE_STRINGS, TABLE_STYLES } from "./table.js";

/** @import {Game, GameModule, GameName, Link, TableParams} from "./types.js" */

/** The folder of each one's game.js. Practice needs none.
 * @type {Record<GameName, string | null>} */
const FOLDERS = {
  match: "match",
  challenge: "sharing",
  daily: "daily",
  lesson: "lessons",
  puzzle: "progress",
  practice: null,
};

/** @param {TableParams} params */
export async function screenFor({ game: name = "match" }) {
  /** @type {GameModule} */
  const module = FOLDERS[name] ? await import(`../${FOLDERS[name]}/game.js`) : {};
  return {
    strings: [...TABLE_STRINGS, ...(module.strings ?? [])],
    styles: [...TABLE_STYLES, ...(module.styles ?? [])],
    /** @param {HTMLElement} root @param {TableParams} params */
    open(root, params) {
      const visit = new AbortController();
      root.dataset.game = name;
      const game = module.game?.(params, root) ?? {};
      Promise.resolve(game.claim?.(visit) ?? true).then((mayPlay) => {
        if (!mayPlay || visit.signal.aborted) return;
        visit.signal.addEventListener("abort", mountTable(root, engineLink(game, params), game));
      });
      return () => visit.abort();
    },
  };
}

/** It holds the record, which the table never needs to read.
 * @param {Game} game @param {TableParams} params @returns {Link} */
function engineLink({ opening, onRecord }, { game, record: kept, opening: asked }) {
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
