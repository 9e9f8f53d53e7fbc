// This phone's place in a room: it carries messages between a link and the engine, and feeds a table.
import { ask } from "../engine/ask.js";
import { chance } from "../engine/chance.js";
import { inTurn } from "../engine/in-turn.js";
import { archiveFinished } from "../match/archiving.js";
import { settings } from "../shell/settings.js";
import { TableFeed } from "./table-feed.js";

/** @import {Guest as State, HostUpdate, Lobby, GuestUpdate, GuestChanges} from "../engine/protocol.js" */
/** @import {Link} from "../pairing/link.js" */
/** @typedef {Pick<Link, "state" | "isLost" | "send" | "close" | "onMessage" | "onState">} Channel */

// The host answers only if this phone has missed something.
const REPEAT_MS = 3000;

export class Guest {
  /** Null until the host has answered. @type {Lobby | null} */
  lobby = null;
  /** @type {HostUpdate["problem"]} */
  problem = null;
  /** @type {Pick<GuestUpdate, "name" | "isNameTooLong">} */
  own = { name: "", isNameTooLong: false };
  /** The link has closed, and all that came by it has been read. */
  isClosed = false;
  /** The host went back to the lobby from the middle of a match. */
  isMatchGivenUp = false;
  feed = new TableFeed(
    (action) => this.#move(action),
    (isReading) => this.say({ isReading }),
  );
  inTurn = inTurn();

  /** @type {State | undefined} */
  #state;
  #repeating = setInterval(() => this.link.state === "here" && this.say({}), REPEAT_MS);
  #onChange;

  /** @param {Channel} link @param {() => void} onChange */
  constructor(link, onChange) {
    this.link = link;
    this.#onChange = onChange;
    link.onMessage = (text) => this.inTurn(() => this.#hear(text));
    link.onState = (state) => (state === "closed" ? this.close() : onChange());
    const arrival = { setup: settings.setup, ...chance() };
    this.inTurn(async () => this.#send((await ask({ type: "guest_arrive", ...arrival })).data));
  }

  /** Whether it is time to pair again. */
  get isCutOff() {
    return this.isClosed || this.link.isLost;
  }

  /** @param {Omit<GuestChanges, "guest">} changes */
  say(changes) {
    return this.inTurn(async () => {
      const guest = this.#state;
      if (!guest || this.link.state === "closed") return;
      this.#send((await ask({ type: "guest_say", guest, ...changes })).data);
    });
  }

  async leave() {
    await this.say({ isLeaving: true });
    await this.close();
  }

  /** What has already arrived is still read: it may say why, or end the match. */
  close() {
    clearInterval(this.#repeating);
    this.link.close();
    return this.inTurn(() => {
      this.isClosed = true;
      this.#onChange();
    });
  }

  /** @param {string} action */
  #move(action) {
    const at = this.#state?.at;
    if (at) this.say({ move: { at, action } });
  }

  /** @param {GuestUpdate} update */
  #send({ guest, message, name, isNameTooLong }) {
    this.#state = guest;
    this.link.send(message);
    if (name === this.own.name && isNameTooLong === this.own.isNameTooLong) return;
    this.own = { name, isNameTooLong };
    this.#onChange();
  }

  /** @param {string} text */
  async #hear(text) {
    const guest = this.#state;
    if (!guest) return;
    const { data, frames } = await ask({ type: "guest_hear", guest, text, now: Date.now() });
    this.#state = data.guest;
    if (!data.lobby && !data.problem) return;
    this.problem = data.problem;
    if (data.lobby) {
      const wasPlaying = this.lobby?.isPlaying === true && !data.hasEnded;
      this.isMatchGivenUp = !data.hasTable && (wasPlaying || this.isMatchGivenUp);
      this.lobby = data.lobby;
      if (data.hasTable) this.feed.take(frames, data.record);
      else this.feed.clear();
    }
    if (data.hasEnded) {
      archiveFinished();
      this.say({}); // The host sends the next ending that is due only once it knows of this.
    }
    if (data.lobby?.farewell || data.problem === "room_release") this.close();
    else this.#onChange();
  }
}
