// An open channel to another phone: text in order and once, within limits, and whether it is there.

export const MAX_MESSAGE_CHARACTERS = 65_536;
const BURST_MESSAGES = 400;
const MESSAGES_A_BEAT = 40;
// A dead channel still reads "open", so each side sends an empty message at every beat.
const BEAT_MS = 1000;
const SILENT_BEATS_UNTIL_AWAY = 4;
const SILENT_BEATS_UNTIL_LOST = 9;
const FAREWELL_MS = 3000;

/** @typedef {"here" | "away" | "closed"} LinkState */

export class Link {
  /** "away" may heal by itself, and "closed" is final. @type {LinkState} */
  state = "here";
  /** Away for so long that it is time to pair again, though it may still heal. */
  isLost = false;
  /** @type {(text: string) => unknown} */
  onMessage = () => {};
  /** Also when it `isLost`, but not for this side's own `close`. @type {(state: LinkState) => unknown} */
  onState = () => {};

  #channel;
  #release;
  #beats;
  // Counted in beats, so that a page which was itself asleep blames nobody.
  #silence = 0;
  #allowance = BURST_MESSAGES;
  // iOS ends the sockets of an app that is left, so a silence that follows is not waited out.
  #hasSlept = false;
  #noteSleep = () => {
    this.#hasSlept = true;
  };

  /** @param {RTCDataChannel} channel @param {() => void} release ends the connection under it */
  constructor(channel, release) {
    this.#channel = channel;
    this.#release = release;
    this.#beats = setInterval(() => this.#beat(), BEAT_MS);
    channel.onmessage = ({ data }) => this.#receive(data);
    channel.onclose = () => this.#break();
    document.addEventListener("visibilitychange", this.#noteSleep);
  }

  /** While the other phone is away, this waits for its return. @param {string} text */
  send(text) {
    if (!text || text.length > MAX_MESSAGE_CHARACTERS) {
      throw new RangeError(`A link cannot carry ${text.length} characters.`);
    }
    this.#put(text);
  }

  close() {
    if (this.state === "closed") return;
    this.state = "closed";
    clearInterval(this.#beats);
    document.removeEventListener("visibilitychange", this.#noteSleep);
    // The channel first delivers what was sent, unless nobody is there to take it.
    this.#channel.onmessage = null;
    this.#channel.close();
    setTimeout(this.#release, FAREWELL_MS);
  }

  /** @param {string} text */
  #put(text) {
    if (this.#channel.readyState !== "open") return;
    try {
      this.#channel.send(text);
    } catch {
      // Its queue is full. The caller is not interrupted in the middle of sending.
      queueMicrotask(() => this.#break());
    }
  }

  #beat() {
    this.#allowance = Math.min(BURST_MESSAGES, this.#allowance + MESSAGES_A_BEAT);
    if (this.#channel.readyState !== "open") return this.#break();
    if (this.#channel.bufferedAmount === 0) this.#put("");
    if (++this.#silence <= SILENT_BEATS_UNTIL_AWAY) return;
    this.#become("away", this.#hasSlept || this.#silence > SILENT_BEATS_UNTIL_LOST);
  }

  /** @param {unknown} data */
  #receive(data) {
    const fits = typeof data === "string" && data.length <= MAX_MESSAGE_CHARACTERS;
    if (!fits || (data && --this.#allowance < 0)) return this.#break();
    this.#silence = 0;
    this.#hasSlept = false;
    this.#become("here");
    if (data && this.state === "here") this.onMessage(data);
  }

  /** @param {LinkState} state */
  #become(state, isLost = false) {
    if (this.state === state && this.isLost === isLost) return;
    Object.assign(this, { state, isLost });
    this.onState(state);
  }

  #break() {
    if (this.state === "closed") return;
    this.close();
    this.onState("closed");
  }
}
