// Words whatever went wrong. The engine's refusals have a code, worded by "error.<code>".
import { cardName } from "../cards/card.js";
import { moveName, partName } from "../cards/notation.js";
import { NotDownloaded } from "../offline/status.js";
import { hasString, isolated, t } from "../shell/i18n.js";
import { toast } from "../shell/live.js";

/** @typedef {{code?: string, details?: Record<string, unknown>}} Refusal */

// The same request may succeed later. Every other refusal is about what was asked.
const PASSING = ["archive_failed", "storage_refused", "changed_elsewhere", "weights_damaged"];

/** How a refusal's details are worded, by their names. Any other is quoted.
 * @type {Record<string, (value: string) => string>} */
const DETAILS = {
  card: cardName,
  action: moveName,
  part: partName,
  seat: partName,
  expected: (kind) => t(`sharing.expected.${kind}`),
  reason: (reason) => t(`sharing.reason.${reason}`),
};

/** @param {unknown} error */
export function errorText(error) {
  if (error instanceof NotDownloaded) return t("common.screenFailed");
  const { code, details = {} } = /** @type {Refusal} */ (error);
  const worded = () =>
    Object.entries(details).map(([name, value]) => [
      name,
      typeof value === "string" ? (DETAILS[name] ?? isolated)(value) : value,
    ]);
  const cause = hasString(`error.${code}`)
    ? t(`error.${code}`, Object.fromEntries(worded()))
    : t("error.unexpected", { cause: code ?? String(error) });
  return details.match ? t("sharing.inMatch", { number: details.match, cause }) : cause;
}

/** For a failure that leaves the screen usable. @param {unknown} error */
export function toastError(error) {
  toast(errorText(error));
}

/** @param {unknown} error */
export function codeOf(error) {
  return /** @type {Refusal} */ (error).code ?? "";
}

/** @param {unknown} error */
export function mayRetryHelp(error) {
  return PASSING.includes(codeOf(error)) || !hasString(`error.${codeOf(error)}`);
}
