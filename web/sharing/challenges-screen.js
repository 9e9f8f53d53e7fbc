// The challenges that friends have sent, and a folded place to paste a link or type a deal.

import { ask } from "../engine/ask.js";
import { t } from "../shell/i18n.js";
import { icon } from "../shell/icon.js";
import { go, setParams } from "../shell/router.js";
import { button } from "../ui/button.js";
import { dateAndTime } from "../ui/dates.js";
import { errorText } from "../ui/errors.js";
import { loadPage } from "../ui/loading.js";
import { html, nothing } from "../vendor/lit-html.js";
import { SHARING_STRINGS, SHARING_STYLES } from "./assets.js";
import { isDayLink } from "./day-link.js";

/** @import {ReceivedChallenge} from "../engine/protocol.js" */

export const strings = SHARING_STRINGS;
export const styles = SHARING_STYLES;

// Far past the engine's limit, so it still refuses, but a huge paste never enters its memory.
const MOST_CHARACTERS_SENT = 100_000;
const LISTED_AT_ONCE = 15;

/** @param {HTMLElement} root @param {{text?: string}} params */
export function open(root, { text = "" }) {
  return loadPage(root, t("common.challenges"), async ({ draw, signal }) => {
    /** @param {number} most */
    const listOf = async (most) => (await ask({ type: "list_challenges", most })).data;
    let list = await listOf(LISTED_AT_ONCE);
    const field = () => /** @type {HTMLTextAreaElement} */ (root.querySelector("textarea"));

    /** @param {SubmitEvent} event */
    async function submit(event) {
      event.preventDefault();
      const typed = field().value.slice(0, MOST_CHARACTERS_SENT);
      const problem = isDayLink(typed) ? "" : await problemWith(typed);
      if (signal.aborted) return;
      show(problem);
      if (problem) {
        field().focus({ preventScroll: true });
        return showForm();
      }
      setParams({ text: typed });
      go("challenge", { link: typed });
    }

    function fillExample() {
      field().value = t("sharing.example.text");
      show("");
      showForm();
    }

    /** It is the last thing on the page, so it unfolds out of sight. */
    function showForm() {
      root.querySelector("details[open]")?.scrollIntoView({ block: "end" });
    }

    async function listMore() {
      list = await listOf(list.challenges.length + LISTED_AT_ONCE);
      show("");
    }

    /** @param {string} problem */
    function show(problem) {
      draw(html`${list.challenges.length ? receivedList(list.challenges) : noneYet()}
        ${list.hasMore ? button("more", nothing, t("sharing.received.more"), listMore, "quiet") : nothing}
        <p class="muted note">${t("sharing.howToSend")}</p>
        <details class="panel" ?open=${Boolean(text)} @toggle=${showForm}>
          <summary id="paste" data-action="paste">${t("sharing.paste")}</summary>
          <form class="offer" novalidate @submit=${submit}>
            <p class="muted note">${t("sharing.paste.note")}</p>
            <textarea class="text-field notation" dir="auto" rows="3" spellcheck="false"
              autocapitalize="off" autocomplete="off" aria-labelledby="paste" aria-describedby="problem"
              aria-invalid=${String(Boolean(problem))} .value=${text}></textarea>
            <p id="problem" class="error" role="alert">${problem || nothing}</p>
            <div class="button-row">
              <button class="button" data-action="open">${icon("swords")}${t("sharing.open")}</button>
              ${button("example", nothing, t("sharing.example"), fillExample, "quiet")}
            </div>
          </form>
        </details>`);
    }

    show("");
  });
}

/** Empty if it opens. @param {string} text */
function problemWith(text) {
  return ask({ type: "check_challenge", now: Date.now(), text }).then(() => "", errorText);
}

function noneYet() {
  return html`<div class="blank">
    ${icon("swords")}
    <h2>${t("sharing.received.none")}</h2>
    <p>${t("sharing.received.note")}</p>
  </div>`;
}

/** @param {ReceivedChallenge[]} challenges */
function receivedList(challenges) {
  return html`<h2 class="section-title">${t("sharing.received")}</h2>${challenges.map(receivedRow)}`;
}

/** @param {ReceivedChallenge} challenge */
function receivedRow({ link, name, received, verdict, lead, assisted }) {
  const state = verdict ?? "open";
  return html`<button type="button" class="panel challenge-received" data-action="open-challenge"
    data-state=${state} @click=${() => go("challenge", { link })}>
    ${verdict === "ahead" ? icon("trophy") : icon("swords")}
    <span>
      <b><bdi>${name || t("sharing.friend")}</bdi></b>
      <span class="note ${state}">${t(`sharing.received.${state}`, { lead })}</span>
      <span class="muted note">${dateAndTime(received)}</span>
      ${assisted ? html`<span class="chip">${t("sharing.assisted")}</span>` : nothing}
    </span>
    ${icon("chevron-right")}
  </button>`;
}
