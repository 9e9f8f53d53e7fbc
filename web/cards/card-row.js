import { html } from "../vendor/lit-html.js";
import { cardPicture } from "./card.js";

/** Overlapping cards, as in a hand. @param {import("./card.js").Face[]} faces */
export function cardRow(faces) {
  return html`<span class="card-row">${faces.map(({ card, trump }) => cardPicture({ card, trump }))}</span>`;
}
