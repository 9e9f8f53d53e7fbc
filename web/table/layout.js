// Puts the table's parts in their places. Each has reserved space, so nothing ever shifts.
import { t } from "../shell/i18n.js";
import { html, nothing } from "../vendor/lit-html.js";
import { afterDeal } from "./after-deal.js";
import { centre } from "./carpet.js";
import { cover } from "./cover.js";
import { dock, promptLine } from "./dock.js";
import { handView } from "./hand.js";
import "./lengths.js";
import { openMenu } from "./menu.js";
import { momentView } from "./moments.js";
import { piles } from "./piles.js";
import { raceBar } from "./race.js";
import { rail } from "./rail.js";
import { otherSeats, seat } from "./seats.js";
import { topBar } from "./top-bar.js";

/** @import {Frame} from "../engine/protocol.js" */
/** @import {Controls} from "./types.js" */

/** @param {Frame} frame @param {Controls} controls */
export function tableView(frame, controls) {
  const { hand, sheet, phase } = frame;
  const { game, source, liftButton } = controls;
  const states = [
    game.banner && "has-banner",
    !frame.table.trump && "is-bidding",
    // Only the bidding makes room for it, and the class restyles every seat.
    !frame.table.trump &&
      (controls.remark || controls.tips.shown || game.prompt?.(frame)) &&
      "has-remark",
    phase === "cover" && !liftButton.isAside && "lifts-at-seat",
  ];
  return html`<div class="table ${states.filter(Boolean).join(" ")}" data-next=${phase} ?inert=${sheet !== null}>
      <h1 class="unseen">${t("common.title")}</h1>
      ${topBar(frame, () => openMenu(frame, source, game.menuItem), sheet ? undefined : game.menuItem, game.place)}
      ${game.banner ? html`<div class="banner">${game.banner(frame, controls.send)}</div>` : nothing}
      <div class="rug"></div>
      ${raceBar(frame)}
      <div class="carpet">
        <div class="field">
          ${otherSeats(frame)} ${centre(frame, { namesTheRound: false })} ${piles(frame)}
          ${momentView(frame)}
        </div>
      </div>
      ${seat(frame, frame.viewer)} ${promptLine(frame, controls)}
      ${hand ? [dock(frame, controls), handView(frame, hand, controls)] : (game.withoutHand?.() ?? cover(frame, controls))}
      ${rail(frame)}
    </div>
    ${sheet ? afterDeal(frame, sheet, controls) : nothing}`;
}
