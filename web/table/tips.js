// A rule in one line, the first time that it matters. The engine says which is due.
import { propose } from "../engine/ask.js";
import { t } from "../shell/i18n.js";
import { settings } from "../shell/settings.js";

/** @import {Tip} from "../engine/protocol.js" */

export class Tips {
  /** @type {Tip | null} */
  shown = null;
  /** The rules that are worth asking about, once the engine has said. @type {string[] | null} */
  #left = null;
  /** Counts the frames, so that a reply for an earlier one is dropped. */
  #turn = 0;

  clear() {
    this.shown = null;
    this.#turn++;
  }

  /** A tip is used up only if it is shown. Resolves to it, if so.
   * @param {Tip[]} tips @param {() => boolean} isStillWaiting for the player's choice */
  async offer(tips, isStillWaiting) {
    const rules = tips.map(({ rule }) => rule).filter((rule) => this.#left?.includes(rule) ?? true);
    if (!settings.tips || !rules.length) return null;
    const turn = this.#turn;
    try {
      const { reply, accept } = await propose({ type: "take_tip", rules }, null);
      if (turn !== this.#turn || !isStillWaiting() || !(await accept())) return null;
      this.#left = reply.data.left;
      if (turn === this.#turn)
        this.shown = tips.find(({ rule }) => rule === reply.data.rule) ?? null;
    } catch (error) {
      console.warn(error); // The game goes on without it.
    }
    return turn === this.#turn ? this.shown : null;
  }
}

/** @param {Tip} tip */
export function tipText({ wording, numbers }) {
  return t(`table.tip.${wording}`, numbers);
}
