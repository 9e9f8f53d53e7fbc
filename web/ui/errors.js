import { hasString, t } from "../shell/i18n.js";

/** A sentence for whatever a request failed with. A refusal is worded by "error.<code>".
 * @param {unknown} error */
export function errorText(error) {
  const { code, details } = /** @type {{code?: string, details?: Record<string, unknown>}} */ (
    error
  );
  if (code && hasString(`error.${code}`)) return t(`error.${code}`, details);
  return t("error.unexpected", { cause: code ?? String(error) });
}
