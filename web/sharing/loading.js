// The loading screen, with the words for a refused link, deal or backup.
import { languageButton } from "../ui/language.js";
import * as loading from "../ui/loading.js";
import { render } from "../vendor/lit-html.js";
import { refusalText } from "./refusals.js";

/** @type {typeof loading.loadPage} */
export const loadPage = (root, title, load) => loading.loadPage(root, title, load, refusalText);

/** @param {unknown} error */
export const failure = (error) => loading.failure(refusalText(error));

/** A first visit, by a link, waits for the download, and should not wait in a language it cannot read.
 * @param {HTMLElement} root */
export function offerLanguageWhileWaiting(root) {
  const row = document.createElement("div");
  row.className = "button-row";
  render(languageButton(), row);
  root.querySelector(".status")?.after(row);
}
