// The phone that runs a room: it carries messages between the links and the engine, and saves.
import { ask, propose } from "../engine/ask.js";
import { chance } from "../engine/chance.js";
import { inTurn } from "../engine/in-turn.js";
import { archiveFinished } from "../match/archiving.js";
import { defaultNames } from "../match/default-names.js";
import { settings } from "../shell/settings.js";
import { Guest } from "./guest.js";
import { ownLink } from "./own-link.js";

/** @import {Reply} from "../engine/ask.js" */
/** @import {Arrangement, Closing, SeatDecision} from "../engine/protocol.js" */
/** @import {Channel} from "./guest.js" */

/** @param {() => void} onChange @param {boolean} resumes the saved match, if that is a room's */
export async function openHost(onChange, resumes) {
  return new Host(await ask({ type: "room_open", resumes, setup: settings.setup }), onChange);
}

export class Host {
  isClosed = false;

  /** By the number that the engine knows each by. The first is this phone's own.
   * @type {Map<number, Channel>} */
  #links = new Map();
  #linksMade = 0;
  #inTurn = inTurn();
  #isStepping = false;
  /** @type {Promise<unknown> | undefined} */
  #ending;
  #record;
  #onChange;

  /** @param {Reply<"room_open">} opened @param {() => void} onChange */
  constructor({ data, record }, onChange) {
    this.hosting = data;
    this.#record = data.room.match ? record : null;
    this.#onChange = onChange;
    const [near, far] = ownLink();
    this.add(near);
    this.guest = new Guest(far, onChange);
  }

  get hasGuests() {
    return this.#links.size > 1;
  }

  get maySeatNewcomer() {
    return this.hosting.changes.some((offered) => offered.includes("newcomer"));
  }

  /** Whether some link has only just fallen silent, and may yet come back by itself. */
  get mayHeal() {
    return [...this.#links.values()].some(({ state, isLost }) => state === "away" && !isLost);
  }

  /** @param {Channel} channel */
  add(channel) {
    const link = this.#linksMade++;
    channel.onState = (state) => this.#ask({ type: "room_link", link, state });
    channel.onMessage = (text) => this.#ask({ type: "room_hear", link, text, ...chance() });
    this.#inTurn(() => (this.isClosed ? channel.close() : this.#links.set(link, channel)));
    channel.onState("here");
  }

  /** It leaves any match for the lobby. @param {Omit<Arrangement, "room">} changes */
  arrange(changes) {
    return this.#ask({ type: "room_arrange", ...changes });
  }

  /** @param {number} seat @param {SeatDecision["change"]} change */
  changeSeat(seat, change) {
    return this.#ask({ type: "room_seat", seat, change });
  }

  /** From a lobby to the saved match, if that is an unfinished room's. */
  resume() {
    return this.#ask({ type: "room_resume" });
  }

  /** The new match takes the place of the saved one. @param {string} [abandoning] that one's id */
  start(abandoning) {
    return this.#ask({ type: "room_start", abandoning, defaultNames: defaultNames(), ...chance() });
  }

  /** Closes the room, and leaves its match saved for one shared phone.
   * @param {number[]} toBots the seats that bots are to have from now on */
  sharePhone(toBots) {
    this.#inTurn(async () => {
      const { room, isPlaying } = this.hosting;
      if (!isPlaying) return;
      await ask({ type: "room_share_phone", room, toBots }, this.#record).catch(unlessReplaced);
    });
    return this.end("one_phone");
  }

  /** Tells the guests why, and closes their links. The first reason stands.
   * @param {Closing["why"]} why */
  end(why) {
    this.isClosed = true;
    this.#ending ??= this.#inTurn(async () => {
      try {
        const { room } = this.hosting;
        const { data } = await ask({ type: "room_close", room, why }, this.#record);
        for (const [link, text] of data) this.#links.get(link)?.send(text);
      } finally {
        for (const channel of this.#links.values()) channel.close();
        await this.guest.close();
      }
    });
    return this.#ending;
  }

  /** @param {{type: `room_${string}`} & Record<string, unknown>} request all but the room */
  #ask(request) {
    return this.#inTurn(async () => {
      const whole = /** @type {any} */ ({ ...request, room: this.hosting.room });
      while (!this.isClosed) {
        const proposal = await propose(whole, this.#record).catch(unlessReplaced);
        if (!proposal) this.end("other_match");
        else if (!this.isClosed && (await proposal.accept()))
          return this.#follow(/** @type {Reply<"room_step">} */ (proposal.reply));
      }
    });
  }

  /** @param {Reply<"room_step">} reply */
  #follow({ data, record }) {
    const { room, isPlaying } = this.hosting;
    if (data.room.match !== room.match || data.isPlaying !== isPlaying) archiveFinished();
    this.#record = data.room.match ? record : null;
    this.#post(data);
  }

  /** @param {Reply<"room_step">["data"]} hosting */
  #post(hosting) {
    this.hosting = hosting;
    for (const [link, text] of hosting.messages) this.#links.get(link)?.send(text);
    for (const [link, channel] of this.#links) {
      if (hosting.links.includes(link)) continue;
      channel.close();
      this.#links.delete(link);
    }
    if (hosting.isStepDue && !this.#isStepping) this.#stepSoon();
    this.#onChange();
  }

  /** At this phone's pace, whatever is on its screen: the others must not wait for a menu. */
  async #stepSoon() {
    this.#isStepping = true;
    await this.guest.inTurn(() => {});
    await new Promise((resolve) => setTimeout(resolve, this.guest.feed.pause));
    this.#inTurn(() => {
      this.#isStepping = false;
    });
    this.#ask({ type: "room_step" });
  }
}

/** Null if another match has taken the place of the room's. @param {{code?: string}} error */
function unlessReplaced(error) {
  if (error.code !== "changed_elsewhere") throw error;
  return null;
}
