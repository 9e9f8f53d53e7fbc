// Turns frames into sentences: the prompt on the carpet, and the lines for the live region.
import { cardName } from "../cards/card.js";
import { suitName } from "../cards/suits.js";
import { isolated, t } from "../shell/i18n.js";
import { playerName, teamName } from "../ui/players.js";

/** @import {Frame, Prompt} from "../engine/protocol.js" */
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
      return event.calls ? [played, [`table.call.${event.calls}`]] : [played];
    }
    case "won":
      return [["table.said.won", { name, points: event.points }]];
    case "swept":
      return highlight && table.toAct !== null ? [[`sheet.moment.${highlight.code}`]] : [];
    default:
      return [];
  }
}

/** @param {Frame} frame @returns {Phrase | null} */
export function promptPhrase({ prompt, lineup, shortcut }) {
  if (shortcut) return [`table.shortcut.${shortcut}`];
  if (!prompt) return null;
  const name = playerName(lineup, prompt.seat);
  const who = lineup.alone === null ? isolated(name) : t("table.yourTurn");
  const suit = prompt.suit ? suitName(prompt.suit) : "";
  const advice = prompt.task && t(`table.task.${prompt.task}`, { suit });
  return [PROMPTS[prompt.code], { name, who, suit, advice, points: prompt.points }];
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
    return [[`sheet.why.${sheet.why.code}`, sheet.why], ...totals];
  }
  const prompt = promptPhrase(frame);
  return prompt && (phase === "person" || phase === "cover") ? [prompt] : [];
}

/** @param {Phrase[]} phrases */
export function sentence(phrases) {
  return phrases.map((phrase) => t(...phrase)).join(" ");
}
