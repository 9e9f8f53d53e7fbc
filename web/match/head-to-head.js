// The running score between two pairs, which the engine counts from the history.

import { ask } from "../engine/ask.js";
import { num, say, t } from "../shell/i18n.js";
import { html, nothing } from "../vendor/lit-html.js";
import { countHistory } from "./archived.js";
import { archiveFinished } from "./archiving.js";

/** @import {HeadToHead, SeatChoice} from "../engine/protocol.js" */

/** Null for seats that have none, and for a history that cannot be read, which must not keep
 * anybody from playing. @param {SeatChoice[]} seats @param {AbortSignal} signal ends the counting */
export async function findHeadToHead(seats, signal) {
  const find = async () => (await ask({ type: "head_to_head", seats })).data;
  try {
    await archiveFinished();
    const score = await find();
    if (!score || score.isCounted) return score;
    await countHistory(signal);
    return await find();
  } catch {
    return null;
  }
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
