// Where a result leads: up the ladder, or after easy wins to harder bots.

import { ask } from "../engine/ask.js";
import { summaryOf } from "../engine/summaries.js";
import { t } from "../shell/i18n.js";
import { icon } from "../shell/icon.js";
import { go, home } from "../shell/router.js";
import { button } from "../ui/button.js";
import { html, nothing } from "../vendor/lit-html.js";
import { latestKeys } from "./archived.js";
import { startMatch } from "./start-match.js";

/** @import {HarderMatch, StageEnding} from "../engine/protocol.js" */

const LATEST_MATCHES = 5;
const IN_ITS_PLACE = { replace: true };

/** @param {StageEnding} ending */
export function ladderNews({ stage, outcome, above }) {
  const news = outcome === "lost" ? "lost" : above ? "won" : "top";
  return html`<p class="onward is-${news}" data-outcome=${outcome}>
    <b>${t(`ladder.result.${news}`, { stage: t(`common.stage.${stage}`) })}</b>
    ${outcome === "unaided" ? html`<span>${icon("star")} ${t("ladder.state.unaided")}</span>` : nothing}
  </p>`;
}

/** The buttons after a stage, in place of Rematch. @param {StageEnding} ending */
export function ladderWays({ stage, outcome, above }) {
  const climbOn = () =>
    above ? go("ladder", { stage: above }, IN_ITS_PLACE) : go("masters", {}, IN_ITS_PLACE);
  const again = () => startMatch({ stage }, IN_ITS_PLACE);
  const beyond = summaryOf("masters")?.isDivBeaten ? "common.masters" : "ladder.toDuel";
  const onward = t(above ? "ladder.onward" : beyond);
  const main =
    outcome === "lost"
      ? button("rematch", nothing, t("ladder.again"), again, "primary")
      : button("next-stage", nothing, onward, climbOn, "primary");
  return html`<div class="button-row">${main}${button("home", icon("house"), t("common.home"), home)}</div>`;
}

/** Null unless this match ends a run of easy wins. @param {string} record */
export async function harderMatch(record) {
  // A history that cannot be read only means that there is no suggestion.
  const keys = await latestKeys(LATEST_MATCHES).catch(() => []);
  return (await ask({ type: "harder_match", keys }, record)).data;
}

/** @param {HarderMatch | null} harder */
export function harderView(harder) {
  if (!harder) return nothing;
  const start = () => startMatch({ setup: harder.setup, remember: true }, IN_ITS_PLACE);
  return html`<div class="onward">
    <p>${t("ladder.harder")}</p>
    ${button("harder", icon("trending-up"), t(`ladder.harder.${harder.level}`), start)}
  </div>`;
}
