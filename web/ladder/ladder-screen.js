// The seven stages up a mountain path. One of them is open, ready to be played.

import { ask } from "../engine/ask.js";
import { archiveFinished } from "../match/archiving.js";
import { startMatch } from "../match/start-match.js";
import { num, t } from "../shell/i18n.js";
import { icon } from "../shell/icon.js";
import { go, setParams } from "../shell/router.js";
import { screenGuard } from "../shell/taps.js";
import { button } from "../ui/button.js";
import { loadPage } from "../ui/loading.js";
import { castPair, portrait } from "../ui/portrait.js";
import { html, nothing } from "../vendor/lit-html.js";

/** @import {Ladder, Rung} from "../engine/protocol.js" */

export const strings = ["ladder"];
export const styles = ["ladder/ladder"];

// The table takes this screen's place, so that its result can lead back here without a pile of them.
const IN_ITS_PLACE = { replace: true };

/** @param {HTMLElement} root @param {{stage?: number}} params */
export function open(root, { stage }) {
  return loadPage(root, t("common.ladder"), async ({ draw, signal }) => {
    await archiveFinished(); // A stage may have been won just before the app was closed.
    const { data: ladder } = await ask({ type: "ladder" });
    if (signal.aborted) return;

    /** @param {"center" | "nearest"} block */
    const reveal = (block) => root.querySelector(".stage-card")?.scrollIntoView({ block });

    /** @param {number} chosen */
    function choose(chosen) {
      setParams({ stage: chosen });
      screenGuard.noteChange();
      draw(ladderView(ladder, chosen, choose));
      root.querySelector("h2")?.focus({ preventScroll: true });
      reveal("nearest");
    }

    draw(ladderView(ladder, stage ?? ladder.suggested, choose));
    reveal("center");
    onTurning(() => reveal("center"), signal);
  });
}

/** Not on every resize: a browser's bars come and go as the page scrolls.
 * @param {() => void} then @param {AbortSignal} signal */
function onTurning(then, signal) {
  let width = innerWidth;
  const check = () => {
    if (innerWidth !== width) then();
    width = innerWidth;
  };
  addEventListener("resize", check, { signal });
}

/** @param {Ladder} ladder @param {number} opened @param {(stage: number) => void} choose */
function ladderView({ rungs, won, target }, opened, choose) {
  /** @param {Rung} rung */
  const item = (rung) => html`<li class=${rung.isPassed ? "is-passed" : ""} data-stage=${rung.stage}
    data-state=${rung.state}>${rung.stage === opened ? card(rung, target) : step(rung, choose)}</li>`;
  return html`<div class="ladder">
    ${won ? html`<p class="ladder-count">${t("ladder.count", { won, stages: rungs.length })}</p>` : nothing}
    <ol>${rungs.map(item)}</ol>
    <p class="ladder-rules">${t("ladder.how")}</p>
  </div>`;
}

/** @param {Rung} rung @param {(stage: number) => void} choose */
function step(rung, choose) {
  const { stage, state } = rung;
  return html`<svg class="stage-path" viewBox="-1 0 2 4" preserveAspectRatio="none" aria-hidden="true">
      <path d="M0 4C0 3.4 1 3 1 2S0 .6 0 0" />
    </svg>
    <button type="button" class="stage-step" @click=${() => choose(stage)}>
      <span class="stage-names">
        <span class="unseen">${t(`common.stage.${stage}`)}</span>
        <b>${t(`ladder.place.${stage}`)}</b> <small>${castPair(rung.rivals)}</small>
      </span>
      ${faces(rung)}
      <span class="stage-mark" aria-hidden="true">${mark(state) ?? num(stage)}</span>
      ${mark(state) ? html`<span class="unseen">${t(`ladder.state.${state}`)}</span>` : nothing}
    </button>`;
}

/** @param {Rung} rung @param {number} target */
function card(rung, target) {
  const { stage, state, temperament, partner, isInPlay } = rung;
  const play = () => startMatch({ stage }, IN_ITS_PLACE);
  const resume = () => go("table", {}, IN_ITS_PLACE);
  return html`<section class="stage-card">
    <div>
      <p class="stage-place">${t(`common.stage.${stage}`)}${t("common.colon")} ${t(`ladder.place.${stage}`)}</p>
      <h2 tabindex="-1">${castPair(rung.rivals)}</h2>
    </div>
    ${faces(rung)}
    <p>${t(`ladder.temperament.${temperament}`)} ${t(`ladder.partner.${partner}`)}</p>
    ${state === "next" ? nothing : html`<p class="stage-state">${mark(state)}${t(`ladder.state.${state}`)}</p>`}
    ${isInPlay ? button("resume", nothing, t("common.resume"), resume, "primary") : button("start", nothing, t("ladder.play", { target }), play, "primary")}
  </section>`;
}

/** @param {Rung["state"]} state */
function mark(state) {
  if (state === "unaided") return icon("star");
  return state === "won" ? icon("check") : null;
}

/** @param {Rung} rung */
function faces({ rivals }) {
  return html`<span class="stage-faces">${rivals.map((rival) => portrait(rival))}</span>`;
}
