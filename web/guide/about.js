// About: where the rules come from, the version, and the licences of what the game ships.
import { say, t } from "../shell/i18n.js";
import { toast } from "../shell/live.js";
import { isInFront } from "../shell/router.js";
import { openDialog } from "../ui/dialog.js";
import { html } from "../vendor/lit-html.js";

/** @import {About, Licence} from "./facts.js" */

/** @param {About} about */
export function aboutChapter({ version, licences }) {
  return html`<p data-credit>${linked(t("guide.about.source"))}</p>
    <p>${t("guide.about.custom")}</p>
    <p class="muted" data-version=${version}>${say("guide.about.version", { version })}</p>
    <h3>${t("guide.about.licences")}</h3>
    <ul class="guide-licences" lang="en" dir="ltr">${licences.map(licenceItem)}</ul>`;
}

/** @param {Licence} work */
function licenceItem(work) {
  return html`<li><button type="button" data-licence=${work.name} @click=${() => showLicence(work)}>
    <b>${work.name} ${work.version}</b><span class="muted">${work.licence}</span>
  </button></li>`;
}

/** The credit is one string, link and all: "[words](https://address)". @param {string} credit */
function linked(credit) {
  const [before, words, address, after] = credit.split(/\[(.+?)\]\((.+?)\)/);
  if (!address) return credit;
  return html`${before}<a href=${address} target="_blank" rel="noopener"><bdi>${words}</bdi></a>${after}`;
}

/** @param {Licence} work */
async function showLicence({ name, file }) {
  const response = await fetch(file).catch(() => null);
  if (!response?.ok) return toast(t("common.screenFailed"));
  // The files are wrapped for a wider screen than a phone's.
  const text = (await response.text()).replace(/^(.{55,})\n *(?=[a-z"])/gim, "$1 ");
  // A double tap asks twice.
  if (!isInFront("guide")) return;
  openDialog(
    name,
    () => html`<pre class="guide-licence-text" lang="en" dir="ltr" tabindex="0">${text}</pre>`,
  );
}
