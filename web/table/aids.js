// Whether the table shows the counting aids.
import { currentScreen } from "../shell/router.js";
import { settings } from "../shell/settings.js";

/** A lesson always does, because its texts point at them. */
export function showsAids() {
  return settings.aids || currentScreen() === "lesson";
}
