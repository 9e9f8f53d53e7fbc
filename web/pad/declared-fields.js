// Each team's declarations: a tap adds one by its points.
import { num, t } from "../shell/i18n.js";
import { icon } from "../shell/icon.js";
import { teamClass, teamName } from "../ui/players.js";
import { html } from "../vendor/lit-html.js";

/** @import {Draft, DraftVerdict, PadSheet} from "../engine/protocol.js" */
/** @typedef {{sheet: PadSheet, draft: Draft, verdict: DraftVerdict, change: (changes: Partial<Draft>) => unknown}} Form */

/** A form that was left under other rules may still hold some that are wrong. @param {Form} form */
export function takesDeclarations({ sheet, verdict }) {
  return sheet.setup.rules.includes("declarations") || "declarations" in verdict.problems;
}

/** @param {Form} form */
export function declaredFields(form) {
  return html`<div class="pad-pair">${[0, 1].map((team) => teamsField(form, team))}</div>`;
}

/** @param {Form} form @param {number} team */
function teamsField(form, team) {
  const { seating } = form.sheet;
  const declared = () => form.draft.declarations ?? [[], []];
  const entered = declared()[team];
  /** @param {typeof entered} worths */
  const enter = async (worths) => {
    await form.change({ declarations: team ? [declared()[0], worths] : [worths, declared()[1]] });
    document.querySelector("#problem-declarations > *")?.scrollIntoView({ block: "nearest" });
  };
  /** @param {(typeof entered)[number]} worth */
  const adder = (worth) => html`<button type="button" data-declare="${team}-${worth}"
    ?disabled=${entered.length >= form.verdict.mostDeclared} aria-label=${t("pad.declare", { points: worth })}
    @click=${() => enter([...declared()[team], worth].slice(0, form.verdict.mostDeclared))}>${num(worth)}</button>`;
  return html`<div class="pad-declared ${teamClass(seating, team)}" role="group" aria-label=${teamName(seating, team)}>
    <output dir="ltr" data-declared=${team}>${entered.map((worth) => num(worth)).join(" + ") || "–"}</output>
    ${form.verdict.worths.map(adder)}
    <button type="button" data-undeclare=${team} ?disabled=${!entered.length} aria-label=${t("pad.undeclare")}
      @click=${() => enter(declared()[team].slice(0, -1))}>${icon("undo-2")}</button>
  </div>`;
}
