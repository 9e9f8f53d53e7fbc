// Whether the table shows the counting aids.
import { currentScreen } from "../router.js";
import { settings } from "../settings.js";

/** A lesson always does, because its texts point at them. */
export function showsAids() {
  return settings.aids || currentScreen() === "lesson";
}
