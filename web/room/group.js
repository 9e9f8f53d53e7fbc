// Offers the friends of a table across phones to One phone and the score pad, so that nobody types them again.
import { changeSettings, settings } from "../shell/settings.js";

/** @import {Lobby} from "../engine/protocol.js" */

let remembered = "";

/** It never replaces a group that was there before. @param {Lobby} lobby */
export function rememberGroup({ setup }) {
  const [kept, now] = [JSON.stringify(settings.group), JSON.stringify(setup)];
  const hasFriends = setup.seats.filter(({ name, bot }) => name && !bot).length > 1;
  if (!hasFriends || kept === now || (settings.group && kept !== remembered)) return;
  remembered = now;
  changeSettings({ group: setup });
}
