// The picture and the ribbon that say how a deal or a match ended. Only good news gets the sun.
import { seatClass } from "../ui/players.js";
import { portrait } from "../ui/portrait.js";
import { html, nothing } from "../vendor/lit-html.js";

/** @import {Highlight, Lineup} from "../engine/protocol.js" */
/** @typedef {{code: Highlight["code"] | "match", team: number, isGoodNews: boolean}} News */

const TRICKS = [0, 1, 2, 3, 4, 5, 6, 7];
/** Where each piece of confetti lands, in hundredths of the scene. */
const CONFETTI = [
  [7, 30],
  [19, 20],
  [31, 7],
  [13, 46],
  [4, 60],
  [69, 6],
  [82, 19],
  [93, 28],
  [88, 45],
  [96, 58],
];

/** With no `news`, nobody won.
 * @param {Lineup} lineup @param {News | null} news @param {unknown} title */
export function scene(lineup, news, title) {
  const isFeast = news?.isGoodNews && ["capot", "match"].includes(news.code);
  return html`<div class="scene-art" aria-hidden="true">
      ${isFeast ? CONFETTI.map(([x, y], place) => html`<i class="confetti" .style=${`left: ${x}%; top: ${y}%; --place: ${place}`}></i>`) : nothing}
      <div class="scene-figures">${figures(lineup, news)}</div>
    </div>
    <div class="ribbon ${lineup.alone === null ? "has-names" : ""}">${title}</div>`;
}

/** The classes of the element that holds a scene. @param {News | null} news */
export function sceneClass(news) {
  return `scene is-${news?.code ?? "drawn"} ${news?.isGoodNews ? "is-good" : ""}`;
}

/** @param {Event & {currentTarget: Element}} press */
export function skipMotion({ currentTarget }) {
  for (const motion of currentTarget.getAnimations({ subtree: true })) motion.finish();
}

/** @param {Lineup} lineup @param {number[]} seats @param {Parameters<typeof portrait>[1]} mood */
export function faces(lineup, seats, mood) {
  return html`<span class="faces" aria-hidden="true">${seats.map(
    (seat) =>
      html`<span class=${seatClass(lineup, seat)}>${portrait(lineup.players[seat].portrait, mood)}</span>`,
  )}</span>`;
}

/** @param {Lineup} lineup @param {News | null} news */
function figures(lineup, news) {
  if (!news) return faces(lineup, lineup.teams.flat(), "calm");
  const { code, team, isGoodNews } = news;
  if (!isGoodNews) {
    return code === "inside"
      ? faces(lineup, lineup.teams[1 - team], "dismayed")
      : faces(lineup, lineup.teams[team], "calm");
  }
  const isCapot = code === "capot";
  return [
    isCapot
      ? TRICKS.map((place) => html`<i class="scene-trick" .style=${`--place: ${place}`}></i>`)
      : nothing,
    html`<img class="scene-sun" src="art/sun.svg" alt="" />`,
    isCapot ? html`<img class="scene-jack" src="art/jack.svg" alt="" />` : nothing,
    faces(lineup, lineup.teams[team], "pleased"),
  ];
}
