// Turns frames into sentences: the prompt on the carpet, and the lines for the live region.
import { cardName } from "../cards/card.js";
import { suitName } from "../cards/suits.js";
import { isolated, t } from "../shell/i18n.js";
import { playerName, teamName } from "../ui/players.js";

/** @import {Frame, Hand} from "../engine/protocol.js" */
/** @typedef {[key: string, params?: Record<string, unknown>]} Phrase */

/** What has just happened. Every seat may hear it. @param {Frame} frame @returns {Phrase[]} */
export function eventPhrases({ event, table, lineup }) {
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
    default:
      return [];
  }
}

/** @param {Frame} frame @returns {Phrase | null} */
export function promptPhrase(frame) {
  const { event, phase, table, lineup, hand } = frame;
  if (event.type === "won" || event.type === "took") return eventPhrases(frame)[0];
  if (phase === "person" && hand) return turnPhrase(frame, hand);
  if (table.toAct === null || phase === "wait") return null;
  const isOwnLastCard = table.toAct === lineup.alone;
  return isOwnLastCard ? null : ["table.turnOf", { name: playerName(lineup, table.toAct) }];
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

/** @param {Frame} frame @param {Hand} hand @returns {Phrase} */
function turnPhrase({ table, lineup }, hand) {
  const who = lineup.alone === null ? isolated(playerName(lineup, hand.seat)) : t("table.yourTurn");
  if (!table.trump) {
    return [`table.prompt.round${table.round}`, { who, suit: suitName(table.turned.card[1]) }];
  }
  const task = hand.duty ?? (hand.suitLed ? "any" : "lead");
  const recallsBelote = hand.cards.filter((card) => card.belote).length === 2;
  const advice = t(`table.task.${task}`, { suit: hand.suitLed ? suitName(hand.suitLed) : "" });
  return [recallsBelote ? "table.prompt.withBelote" : "table.prompt.play", { who, advice }];
}
