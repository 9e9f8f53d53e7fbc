// Turns frames into sentences: the prompt on the carpet, and the lines for the live region.
import { cardName } from "../cards/card.js";
import { suitName } from "../cards/suits.js";
import { isolated, t } from "../shell/i18n.js";
import { playerName, teamName } from "../ui/players.js";
import { announcedBy, kindNames, shownIn } from "./declarations.js";

/** @import {Frame, Prompt, ScoreSheet} from "../engine/protocol.js" */
/** @typedef {[key: string, params?: Record<string, unknown>]} Phrase */

/** @type {Record<Prompt["code"], string>} */
const PROMPTS = {
  took: "table.said.took",
  won: "table.said.won",
  turn_of: "table.turnOf",
  round1: "table.prompt.round1",
  round2: "table.prompt.round2",
  play: "table.prompt.play",
  play_with_belote: "table.prompt.withBelote",
  play_declaring: "table.prompt.declaring",
  passed_out: "table.prompt.passedOut",
};

/** What has just happened. Every seat may hear it. @param {Frame} frame @returns {Phrase[]} */
export function eventPhrases({ event, table, lineup, highlight }) {
  const name = playerName(lineup, "seat" in event ? event.seat : table.dealer);
  switch (event.type) {
    case "dealt":
      return [["table.said.dealt", { name, card: cardName(table.turned.card) }]];
    case "passed":
      return [["table.said.passed", { name }]];
    case "took":
      return [["table.said.took", { name, suit: suitName(event.suit) }]];
    case "played": {
      /** @type {Phrase} */
      const played = ["table.said.played", { name, card: cardName(event.card) }];
      const phrases = [played];
      for (const kind of kindNames(announcedBy(table, event.seat)))
        phrases.push(["table.declared.by", { name, kind }]);
      return event.calls ? [...phrases, [`table.call.${event.calls}`]] : phrases;
    }
    case "won":
      return [["table.said.won", { name, points: event.points }]];
    case "swept": {
      const shown = event.shows ? shownPhrases(table, lineup) : [];
      const isNews = highlight && table.toAct !== null;
      return isNews ? [...shown, [`sheet.moment.${highlight.code}`]] : shown;
    }
    default:
      return [];
  }
}

/** @param {Frame["table"]} table @param {Frame["lineup"]} lineup @returns {Phrase[]} */
function shownPhrases(table, lineup) {
  const shown = shownIn(table);
  if (!shown.length) return [["table.declared.equal"]];
  return shown.map(({ seat, cards, points }) => {
    const names = cards.map(({ card }) => cardName(card)).join(t("common.comma"));
    return ["table.said.shown", { name: playerName(lineup, seat), cards: names, points }];
  });
}

/** One that `isShort` leaves out the reminder of a bonus.
 * @param {Frame} frame @returns {Phrase | null} */
export function promptPhrase({ prompt, lineup, shortcut }, { isShort = false } = {}) {
  if (shortcut) return [`table.shortcut.${shortcut}`];
  if (!prompt) return null;
  const name = playerName(lineup, prompt.seat);
  const who = lineup.alone === null ? isolated(name) : t("table.yourTurn");
  const suit = prompt.suit ? suitName(prompt.suit) : "";
  const advice = prompt.task && t(`table.task.${prompt.task}`, { suit });
  const code = isShort && prompt.task ? "play" : prompt.code;
  const kinds = kindNames(prompt.kinds ?? []).join(t("common.comma"));
  return [PROMPTS[code], { name, who, suit, advice, kinds, points: prompt.points }];
}

/** @param {Frame} frame @param {string} duty @returns {Phrase} */
export function refusalPhrase({ lineup, viewer, hand }, duty) {
  const wording = lineup.alone === null ? "refusedTo" : "refused";
  const words = { name: playerName(lineup, viewer), suit: suitName(hand?.suitLed ?? "") };
  return [`table.${wording}.${duty}`, words];
}

/** @param {Frame} frame @returns {Phrase[]} */
export function restPhrases(frame) {
  const { phase, lineup, table, sheet } = frame;
  if (sheet) {
    const totals = table.totals.map(
      (total, team) =>
        /** @type {Phrase} */ (["table.said.total", { team: teamName(lineup, team), total }]),
    );
    return [...whyPhrases(sheet), ...totals];
  }
  const prompt = promptPhrase(frame);
  return prompt && ["person", "cover", "redeal"].includes(phase) ? [prompt] : [];
}

/** Why the deal scored as it did. @param {ScoreSheet} sheet @returns {Phrase[]} */
export function whyPhrases({ why, bonuses }) {
  return [
    [`sheet.why.${why.code}`, why],
    ...bonuses.map(
      (bonus) => /** @type {Phrase} */ ([`sheet.bonus.${bonus.code}.${bonus.fate}`, bonus]),
    ),
  ];
}

/** @param {Phrase[]} phrases */
export function sentence(phrases) {
  return phrases.map((phrase) => t(...phrase)).join(" ");
}
