// The running score between two pairs, which the engine counts from the history.

import { ask } from "../engine/ask.js";
import { num, say, t } from "../shell/i18n.js";
import { archivedKeys, readParts } from "../storage/archive.js";
import { html, nothing } from "../vendor/lit-html.js";
import { archiveFinished } from "./archiving.js";

/** @import {Counts, HeadToHead, SeatChoice} from "../engine/protocol.js" */

const SUMMARIES_AT_ONCE = 100;

/** Gives a way to look up any seats. It reads the history once, and only for seats that need it.
 * @param {AbortSignal} signal ends the reading */
export function headToHeadFinder(signal) {
  /** @type {Promise<Counts> | undefined} */
  let tally;
  /** @param {SeatChoice[]} seats */
  return async (seats) => {
    /** @param {Counts} sum */
    const find = async (sum) => (await ask({ type: "head_to_head", seats, ...sum })).data;
    if (!tally && !(await find({ counts: {} }))) return null;
    // A history that cannot be read must not keep anybody from playing.
    tally ??= tallyPairs(signal).catch(() => ({ counts: {} }));
    return find(await tally);
  };
}

/** @param {AbortSignal} signal */
async function tallyPairs(signal) {
  await archiveFinished();
  const keys = await archivedKeys();
  /** @type {Counts} */
  let sum = { counts: {} };
  while (keys.length) {
    signal.throwIfAborted();
    const summaries = await readParts("summary", keys.splice(0, SUMMARIES_AT_ONCE));
    sum = (await ask({ type: "tally_pairs", ...sum, summaries })).data;
  }
  return sum;
}

/** @param {HeadToHead | null} score @param {number[]} order the teams, ours first */
export function headToHeadView(score, order = [0, 1]) {
  if (!score?.matches) return nothing;
  return html`<section class="head-to-head">
    <h2>${t("friends.headToHead", { matches: score.matches })}</h2>
    ${order.map((team, place) => {
      const { names, wins } = score.teams[team];
      return html`<p class=${place ? "theirs" : "ours"}>
        <span>${pairName(names)}</span>
        <b data-wins=${team}>${wins ? say("friends.wins", { wins, count: html`<span>${num(wins)}</span>` }) : t("friends.noWins")}</b>
      </p>`;
    })}
  </section>`;
}

/** @param {string[]} names */
function pairName([first, second]) {
  if (second) return say("common.pair", { first, second });
  return first ? html`<bdi>${first}</bdi>` : t("friends.bots");
}
