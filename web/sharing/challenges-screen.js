// The deal of the day, and a place to paste a friend's link or type a deal.

import { ask } from "../engine/ask.js";
import { t } from "../shell/i18n.js";
import { icon } from "../shell/icon.js";
import { go, setParams } from "../shell/router.js";
import { button } from "../ui/button.js";
import { html, nothing } from "../vendor/lit-html.js";
import { loadPage } from "./loading.js";
import { cardRow, dayOfDeal, SHARED_STRINGS, SHARED_STYLES } from "./parts.js";
import { refusalText } from "./refusals.js";

export const strings = SHARED_STRINGS;
export const styles = SHARED_STYLES;

// Far past the engine's limit, so it still refuses, but a huge paste never enters its memory.
const MOST_CHARACTERS_SENT = 100_000;

/** @param {HTMLElement} root @param {{text?: string}} params */
export function open(root, { text = "" }) {
  return loadPage(root, t("common.challenges"), async (draw, signal) => {
    const today = { now: Date.now() };
    const { hand, example, deck } = (await ask({ type: "open_challenge", ...today })).data;
    const field = () => /** @type {HTMLTextAreaElement} */ (root.querySelector("textarea"));

    /** @param {SubmitEvent} event */
    async function submit(event) {
      event.preventDefault();
      const typed = field().value.slice(0, MOST_CHARACTERS_SENT);
      const problem = await ask({ type: "open_challenge", ...today, text: typed }).then(
        () => "",
        refusalText,
      );
      if (signal.aborted) return;
      show(problem);
      if (problem) return field().focus();
      setParams({ text: typed });
      go("challenge", { link: typed });
    }

    function fillExample() {
      field().value = example;
      show("");
    }

    /** @param {string} problem */
    function show(problem) {
      draw(html`<section class="hero rug">
          <h2>${t("sharing.daily")}</h2>
          <p class="note">${dayOfDeal(today.now)}</p>
          ${cardRow(hand)}
          <p class="note">${t("sharing.daily.note")}</p>
          ${button("daily", icon("play"), t("sharing.play"), () => go("challenge-table", { opening: { type: "open_challenge", ...today }, deck }), "primary")}
        </section>
        <form class="panel offer" novalidate @submit=${submit}>
          <h2><label for="pasted">${t("sharing.paste")}</label></h2>
          <p class="muted note">${t("sharing.paste.note")}</p>
          <textarea id="pasted" class="text-field notation" dir="auto" rows="3" spellcheck="false"
            autocapitalize="off" autocomplete="off" aria-describedby="problem"
            aria-invalid=${String(Boolean(problem))} .value=${text}></textarea>
          <p id="problem" class="error" role="alert">${problem || nothing}</p>
          <div class="button-row">
            <button class="button" data-action="open">${icon("swords")}${t("sharing.open")}</button>
            ${button("example", nothing, t("sharing.example"), fillExample, "quiet")}
          </div>
        </form>
        <p class="muted note">${t("sharing.howToSend")}</p>`);
    }

    show("");
  });
}
