// Why a deal, a link or a backup was refused, with cards and duties in the player's words.
import { cardName } from "../cards/card.js";
import { suitName } from "../cards/suits.js";
import { hasString, isolated, t } from "../shell/i18n.js";
import { errorText } from "../ui/errors.js";
import { partName } from "./reading.js";

/** @type {Record<string, (value: string) => string>} */
const WORDING = {
  card: cardName,
  action: actionName,
  expected: (kind) => t(`sharing.expected.${kind}`),
  part: partName,
  seat: partName,
  reason: (reason) => t(`sharing.reason.${reason}`),
};

/** @param {unknown} error */
export function refusalText(error) {
  const { code, details = {} } = /** @type {{code?: string, details?: Record<string, unknown>}} */ (
    error
  );
  if (!code) return errorText(error);
  const worded = Object.entries(details).map(([name, value]) => [
    name,
    typeof value === "string" ? (WORDING[name] ?? isolated)(value) : value,
  ]);
  const cause = errorText({ code, details: Object.fromEntries(worded) });
  return details.match ? t("sharing.inMatch", { number: details.match, cause }) : cause;
}

/** @param {string} action */
function actionName(action) {
  if (action === "pass") return t("sharing.pass");
  if (hasString(`common.suit.${action}`)) return suitName(action);
  const isCard =
    hasString(`common.rank.${action[0]}`) && hasString(`common.suit.${action.slice(1)}`);
  return isCard ? cardName(action) : isolated(action);
}
