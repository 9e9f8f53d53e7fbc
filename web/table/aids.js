// Whether the table shows the counting aids.
import { settings } from "../shell/settings.js";

/** @import {Lineup} from "../engine/protocol.js" */

/** @param {Lineup} lineup */
export function showsAids({ needsAids }) {
  return settings.aids || needsAids;
}
