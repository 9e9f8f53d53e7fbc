// The teacher's words above the carpet, and the button that goes on from them.
import { t } from "../shell/i18n.js";
import { icon } from "../shell/icon.js";
import { playerName } from "../ui/players.js";
import { html, nothing } from "../vendor/lit-html.js";

/** @import {LessonTalk, Lineup} from "../engine/protocol.js" */

const BUTTON_ICONS = {
  continue: icon("chevron-right"),
  retry: icon("rotate-ccw"),
  finish: icon("check"),
};

/** @param {LessonTalk} lesson @param {Lineup} lineup */
export function talkText(lesson, lineup) {
  if (!lesson.say) return t(`lessons.meanwhile.${lesson.mood}`);
  const [, after, partner, before] = lineup.players.map((_, seat) => playerName(lineup, seat));
  return t(`lessons.${lesson.id}.${lesson.say}`, { ...lesson.numbers, after, partner, before });
}

/** @param {LessonTalk} lesson @param {Lineup} lineup @param {() => void} onButton */
export function talkView(lesson, lineup, onButton) {
  const { say, mood, button, progress } = lesson;
  const label = button ? t(`lessons.button.${button}`) : "";
  // The second half of a double tap must not skip the next text.
  const onClick = (/** @type {MouseEvent} */ click) => click.detail < 2 && onButton();
  return html`<div class="lesson-talk" data-mood=${mood} data-say=${say ?? nothing}
    .style=${`--progress: ${progress}`}>
    <p>${talkText(lesson, lineup)}</p>
    ${
      button
        ? html`<button type="button" class="button primary" data-lesson-button=${button}
            aria-label=${label} title=${label} @click=${onClick}>${BUTTON_ICONS[button]}</button>`
        : nothing
    }
  </div>`;
}
