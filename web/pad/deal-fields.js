// The fields of one deal, each with what the engine has to say about it.
import { cardFace, cardName } from "../cards/card.js";
import { suitDisc } from "../cards/suits.js";
import { num, t } from "../shell/i18n.js";
import { icon } from "../shell/icon.js";
import { button } from "../ui/button.js";
import { choiceField, closeKeyboard, switchField } from "../ui/fields.js";
import { playerName, seatClass, teamClass, teamName } from "../ui/players.js";
import { portrait } from "../ui/portrait.js";
import { signed } from "../ui/scores.js";
import { html, nothing } from "../vendor/lit-html.js";
import { declaredFields, takesDeclarations } from "./declared-fields.js";

/** @import {Draft, DraftTap, DraftVerdict, Face, PadSheet} from "../engine/protocol.js" */
/**
 * @typedef {object} Form
 * @property {PadSheet} sheet
 * @property {Draft} draft
 * @property {DraftVerdict} verdict
 * @property {boolean} hasTried
 * @property {boolean} isTyping
 * @property {() => void} draw
 * @property {(changes: Partial<Draft>) => unknown} change
 * @property {(tap: DraftTap) => unknown} tap
 */

const TEAMS = [0, 1];
const SUITS = /** @type {const} */ (["S", "H", "C", "D"]);
const WAYS = /** @type {const} */ (["typed", "pile"]);

/** @param {Form} form @param {unknown} nobodyTook the other answer to the first question */
export function dealFields(form, nobodyTook) {
  const { seating } = form.sheet;
  const takers = seating.teams.flat().map((seat) => {
    const label = html`${portrait(seating.players[seat].portrait)}<bdi>${playerName(seating, seat)}</bdi>`;
    return choice(form, "taker", seat, label, seatClass(seating, seat));
  });
  const suits = SUITS.map((suit) => choice(form, "trump", suit, suitDisc(suit)));
  return html`${field(form, "taker", html`${nobodyTook}<div class="pad-takers">${takers}</div>`)}
    ${field(form, "trump", html`<div class="pad-suits">${suits}</div>`)}
    ${field(form, "points", points(form))}
    ${takesDeclarations(form) ? field(form, "declarations", declaredFields(form)) : nothing} ${preview(form)}`;
}

/** @param {Form} form @param {string} name @param {unknown} controls */
function field(form, name, controls) {
  return html`<fieldset class="pad-field" tabindex="-1" data-field=${name}>
    <legend>${t(`pad.field.${name}`)}</legend>
    ${controls} ${name === "points" ? nothing : problemView(form, name)}
  </fieldset>`;
}

/** @param {Form} form @param {string} name */
function problemIn({ verdict, hasTried, isTyping }, name) {
  const code = verdict.problems[name];
  if (code?.startsWith("no_") && !hasTried) return undefined;
  return isTyping && ["one_point", "not_a_capot"].includes(code) ? undefined : code;
}

/** @param {Form} form @param {string} name */
function problemView(form, name) {
  const code = problemIn(form, name);
  const { won, dealPoints } = form.verdict;
  const capot = won?.indexOf(dealPoints) ?? 0;
  const values = { all: dealPoints, team: capot < 0 ? "" : teamName(form.sheet.seating, capot) };
  const capotQuestion = html`<div class="button-row">
    ${button("was-capot", nothing, t("pad.wasCapot"), () => form.change({ capot }))}
    ${button("no-capot", nothing, t("pad.noCapot"), () => form.change({ emptyTrick: true }))}
  </div>`;
  return html`<div class="pad-problem" id="problem-${name}" aria-live="polite">
    ${code ? html`<p class="error" data-problem=${code}>${t(`pad.problem.${code}`, values)}</p>` : nothing}
    ${code === "maybe_capot" ? capotQuestion : nothing}
  </div>`;
}

/** @template {"taker" | "trump" | "team"} Name
 * @param {Form} form @param {Name} name @param {Draft[Name]} value @param {unknown} label */
function choice(form, name, value, label, kind = "") {
  return html`<label class="pad-choice ${kind}">
    <input type="radio" name=${name} value=${String(value)} .checked=${form.draft[name] === value}
      @change=${() => form.change({ [name]: value })} /><span>${label}</span>
  </label>`;
}

/** @param {Form} form */
function points(form) {
  const { way, beforeCapot } = form.draft;
  const isDeclaring = way === "typed" && takesDeclarations(form);
  const note = isDeclaring ? "pad.way.typed.declaring" : `pad.way.${way}.note`;
  const ways = choiceField({
    name: "way",
    legend: html`<span class="unseen">${t("pad.way")}</span>`,
    choices: WAYS.map((each) => [each, t(`pad.way.${each}`)]),
    value: way,
    onChange: (way) => form.tap({ way }),
  });
  return html`${ways}
    <p class="pad-note muted">${t(beforeCapot ? "pad.countKept" : note)}</p>
    ${way === "typed" ? html`<div class="pad-pair">${TEAMS.map((team) => typedField(form, team))}</div>` : pile(form)}
    ${problemView(form, "points")}
    <div class="pad-pair">
      ${TEAMS.map((team) => html`<div class="pad-marks">${mark(form, "belote", team)}${mark(form, "capot", team)}</div>`)}
    </div>`;
}

/** Typing in one fills in the other. @param {Form} form @param {number} team */
function typedField(form, team) {
  const { draft, verdict, sheet } = form;
  const isTyped = draft.team === team;
  /** @param {{target: HTMLInputElement}} event */
  const type = ({ target }) => {
    form.isTyping = true;
    form.change({ team, typed: target.value, emptyTrick: false });
  };
  const finish = () => {
    form.isTyping = false;
    // Later, so that a message cannot move what is being tapped, or draw inside a drawing.
    setTimeout(() => form.draw(), 300);
  };
  const isWrong = isTyped && ![undefined, "maybe_capot"].includes(problemIn(form, "points"));
  return html`<label class="pad-typed ${teamClass(sheet.seating, team)}">
    ${teamNames(sheet.seating, team)}
    <input class="text-field" name="points-${team}" inputmode="numeric" enterkeyhint="done" dir="ltr"
      autocomplete="off" .value=${isTyped ? draft.typed : ""} placeholder=${verdict.won ? num(verdict.won[team]) : ""}
      aria-invalid=${String(isWrong)} aria-describedby="problem-points"
      @input=${type} @blur=${finish} @keydown=${closeKeyboard} />
  </label>`;
}

/** @param {Form} form */
function pile(form) {
  const { draft, verdict, sheet } = form;
  /** @param {Partial<Draft["pile"]>} changes */
  const change = (changes) =>
    form.change({ pile: { ...form.draft.pile, ...changes }, emptyTrick: false });
  /** @param {string} card */
  const toggle = (card) => {
    const { cards } = form.draft.pile;
    change({
      cards: cards.includes(card) ? cards.filter((each) => each !== card) : [...cards, card],
    });
  };
  const teams = TEAMS.map((team) => {
    const label = html`${teamNames(sheet.seating, team)}<b data-won=${team}>${verdict.won ? num(verdict.won[team]) : "–"}</b>`;
    return choice(form, "team", team, label, teamClass(sheet.seating, team));
  });
  /** @param {Face} face */
  const cardButton = (face) => html`<button type="button" data-card=${face.card}
    aria-label=${cardName(face.card)} aria-pressed=${String(draft.pile.cards.includes(face.card))}
    @click=${() => toggle(face.card)}>${cardFace(face)}${icon("check")}</button>`;
  const rows = verdict.cards.map((faces) => html`<div>${faces.map(cardButton)}</div>`);
  return html`<div class="pad-pair">${teams}</div>
    ${rows.length ? html`<div class="pad-cards ${teamClass(sheet.seating, draft.team)}">${rows}</div>` : html`<p class="pad-note">${t("pad.suitFirst")}</p>`}
    ${switchField({ name: "last-trick", label: t("pad.lastTrick"), value: draft.pile.lastTrick, onChange: (lastTrick) => change({ lastTrick }) })}`;
}

/** A team's belote or capot button. Only one team can have each.
 * @param {Form} form @param {"belote" | "capot"} name @param {number} team */
function mark(form, name, team) {
  const { seating } = form.sheet;
  const isOn = form.draft[name] === team;
  const toggle = () =>
    name === "capot" ? form.tap({ capot: team }) : form.change({ belote: isOn ? null : team });
  return html`<button type="button" class="pad-mark ${teamClass(seating, team)}" data-mark="${name}-${team}"
    aria-pressed=${String(isOn)} @click=${toggle}>
    ${isOn ? icon("check") : nothing}${t(`pad.${name}`)}<span class="unseen"> ${teamName(seating, team)}</span>
  </button>`;
}

/** What Save will write, to stand beside it. @param {Form} form */
export function outcome({ verdict: { score }, sheet: { seating } }) {
  if (!score) return nothing;
  const [, ...totals] = score.rows[score.rows.length - 1];
  return html`<p class="pad-outcome" role="status" data-outcome=${score.outcome}>
    <span>${facts(score.outcome, score.bonuses)}</span>
    ${totals.map(
      (total, team) => html`<span class="unseen">${teamName(seating, team)}</span>
        <b class=${teamClass(seating, team)} data-score=${total}>${total ? num(total) : "–"}</b>`,
    )}
  </p>`;
}

/** How a deal ended, in a word or two. @param {string} ending @param {readonly string[]} bonuses */
export function facts(ending, bonuses) {
  const words = [t(`pad.outcome.${ending}`), ...bonuses.map((code) => t(`sheet.row.${code}`))];
  return words.join(t("common.comma"));
}

/** The sums, where the score is not simply the points. @param {Form} form */
function preview({ verdict: { score, won }, sheet: { seating } }) {
  if (!score || !won || score.rows.length === 1) return nothing;
  /** @type {typeof score.rows} */
  const rows = [["won", won[0], won[1]], ...score.rows];
  /** @param {string} code @param {number} amount */
  const shown = (code, amount) => {
    if (code === "score") return num(amount);
    return amount ? (code === "won" ? num : signed)(amount) : "–";
  };
  return html`<table class="pad-preview">
    <caption>${t(`sheet.outcome.${score.outcome}`)}</caption>
    ${rows.map(
      ([code, ...amounts]) => html`<tr data-row=${code}>
        <th scope="row">${t(code === "won" ? "pad.field.points" : `sheet.row.${code}`)}</th>
        ${amounts.map((amount, team) => html`<td class=${teamClass(seating, team)}><span class="unseen">${teamName(seating, team)} </span><span dir="ltr">${shown(code, amount)}</span></td>`)}
      </tr>`,
    )}
  </table>`;
}

/** A name to a line, as half a phone is too narrow for a pair.
 * @param {PadSheet["seating"]} seating @param {number} team */
export function teamNames(seating, team) {
  return html`<span class="pad-names">
    ${seating.teams[team].map((seat) => html`<bdi>${playerName(seating, seat)}</bdi> `)}
  </span>`;
}
