// How the guide follows a match's house rules. The build works out which examples each one changes.
import { t } from "../shell/i18n.js";
import { html, nothing } from "../vendor/lit-html.js";

/** @import {ByRules} from "./facts.js" */

/** Says which rules are on. With none, it shows nothing. @param {string} heading @param {string[]} rules */
export function rulesNote(heading, rules) {
  if (!rules.length) return nothing;
  return html`<div class="guide-note">
    <p>${heading}</p>
    ${rules.map((rule) => html`<p data-rule=${rule}><b>${t(`rules.${rule}`)}${t("common.colon")}</b> ${t(`rules.${rule}.note`)}</p>`)}
  </div>`;
}

/** Each example as the match would play it. A rule that changes all of them is named once, first.
 * @template T
 * @param {string} group @param {Record<string, ByRules<T>>} examples @param {string[]} rules
 * @param {(key: string) => string} words @param {(example: T) => unknown} figure */
export function examplesUnder(group, examples, rules, words, figure) {
  const everywhere = rules.filter((rule) =>
    Object.values(examples).every(({ changedBy }) => changedBy.includes(rule)),
  );
  const passages = Object.entries(examples).map(([name, { changedBy, variants }]) => {
    const on = changedBy.filter((rule) => rules.includes(rule));
    const own = on.filter((rule) => !everywhere.includes(rule));
    return html`<div class="guide-passage" data-example="${group}.${name}">
      <h3>${words(`${group}.${name}.title`)}</h3>
      <p>${own.length ? html`<span class="muted">${t("guide.inStandard")}</span> ` : nothing}${words(`${group}.${name}`)}</p>
      ${rulesNote(t("guide.inThisMatch"), own)} ${figure(variants[on.join()])}
    </div>`;
  });
  return [rulesNote(t("guide.inThisMatch"), everywhere), passages];
}
