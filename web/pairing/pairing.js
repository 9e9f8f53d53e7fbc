// Takes two phones from each other's codes to a link. A lobby places the element and gets the link.

import { ask } from "../engine/ask.js";
import { isIos } from "../shell/device.js";
import { t } from "../shell/i18n.js";
import { announce } from "../shell/live.js";
import { stayAwake } from "../shell/wake-lock.js";
import { RELEASE_ID } from "../storage/release-id.js";
import { errorText } from "../ui/errors.js";
import { render } from "../vendor/lit-html.js";
import { Connection } from "./connection.js";
import { connected, pairingView } from "./pairing-view.js";
import { Scanner } from "./scanner.js";

/** @import {OtherPhone} from "../engine/protocol.js" */
/** @import {Link} from "./link.js" */
/** @import {PairingOptions} from "./types.js" */

export const PAIRING_STRINGS = ["pairing"];
export const PAIRING_STYLES = ["ui/fields", "pairing/pairing"];

const HELP_AFTER_MS = 15_000;
// With the camera allowed a browser tells its real address, so a code waits a little for that.
const CAMERA_WAIT_MS = 2000;
// A reply may come late, to a code that has since been replaced: each trip to a messenger does that.
const CODES_KEPT = 8;
// People join the Wi-Fi or turn a VPN off with the code already on show, and no event tells of it.
const CHECK_ADDRESS_MS = 5000;

/** Shows a fresh code after each link, until it is stopped. @param {PairingOptions} options */
export function hostPairing(options) {
  return new Pairing(true, options);
}

/** Stops by itself after its one link. @param {PairingOptions} options */
export function guestPairing(options) {
  return new Pairing(false, options);
}

export class Pairing {
  element = Object.assign(document.createElement("div"), { className: "pairing" });
  scanner = new Scanner(
    (text) => this.#see(text),
    () => this.#cameraChanged(),
  );
  /** The connection on show. @type {Connection | undefined} */
  current;
  problem = "";
  needsHelp = false;
  /** This browser could not make a code. */
  hasFailed = false;

  /** Not yet open, oldest first. @type {Connection[]} */
  #waiting = [];
  /** Codes that have done their work, and may still be before the camera. @type {Set<string>} */
  #spent = new Set();
  #lastSeen = "";
  #isStopped = false;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #helpTimer;
  #addressTimer = setInterval(() => this.#renewIfMoved(), CHECK_ADDRESS_MS);
  #letSleep = stayAwake();
  #cameraAnswered;
  #reading = Promise.resolve();

  /** @param {boolean} isHost @param {PairingOptions} options */
  constructor(isHost, options) {
    this.isHost = isHost;
    this.options = options;
    const waited = new Promise((done) => setTimeout(done, CAMERA_WAIT_MS));
    this.#cameraAnswered = Promise.race([this.scanner.start(), waited]);
    this.#draw();
    document.addEventListener("visibilitychange", this.#comeBack);
    if (isHost) this.#cameraAnswered.then(() => this.#makeCode());
  }

  /** Links that were handed over stay open. */
  stop() {
    if (this.#isStopped) return;
    this.#isStopped = true;
    clearTimeout(this.#helpTimer);
    clearInterval(this.#addressTimer);
    document.removeEventListener("visibilitychange", this.#comeBack);
    this.scanner.stop();
    this.#letSleep();
    this.#keepWaiting(0);
  }

  /** A code that was scanned or pasted. @param {string} text */
  read(text) {
    this.#reading = this.#reading
      .then(() => this.#accept(text))
      .catch((error) => this.showProblem(errorText(error)));
  }

  /** @param {string} problem */
  showProblem(problem) {
    this.problem = problem;
    this.#draw();
    this.#bringIntoSight("[data-pair-problem]");
  }

  /** With new codes, since the cure for a failure usually changes a phone's address. */
  startAgain() {
    this.#lastSeen = "";
    this.#show(undefined);
    if (this.isHost) this.#makeCode();
    else this.#keepWaiting(0);
    this.element.scrollIntoView({ block: "nearest" });
  }

  details() {
    const phone = `Belot ${RELEASE_ID}, ${this.isHost ? "host" : "guest"}`;
    const rest = [`camera: ${this.scanner.state}`, navigator.userAgent];
    return [phone, ...(this.current?.details() ?? []), ...rest].join("\n");
  }

  /** @param {string} text */
  #see(text) {
    if (text === this.#lastSeen) return;
    this.#lastSeen = text;
    this.read(text);
  }

  /** @param {string} text */
  async #accept(text) {
    await this.#cameraAnswered;
    if (this.#spent.has(text.trim())) return;
    const { isHost } = this;
    const own = this.#waiting.flatMap(({ own, other }) =>
      own && !(isHost && other) ? [own.code] : [],
    );
    const { data: other } = await ask({ type: "read_pairing_code", text, isHost, own });
    if (this.#isStopped) return;
    const known = this.#waiting.find(({ own }) => own?.pairing === other.pairing);
    if (known) this.#show(known);
    else if (!isHost) await this.#makeCode(other);
    if (isHost && known) {
      this.#spent.add(other.code);
      const met = known.meet(other);
      this.#draw();
      await met;
    }
    if (this.#isStopped || !this.current?.other) return;
    announce(t(isHost ? "pairing.connecting" : "pairing.guest.show"));
    this.#bringIntoSight(".pairing-square");
    this.#helpTimer = setTimeout(() => this.#offerHelp(), HELP_AFTER_MS);
  }

  /** @param {OtherPhone} [host] whom a guest answers */
  async #makeCode(host) {
    if (this.#isStopped) return;
    /** @type {Connection | undefined} */
    let made;
    try {
      const connection = new Connection((link) => this.#opened(connection, link));
      made = connection;
      this.#waiting.push(connection);
      this.#keepWaiting(CODES_KEPT);
      this.#show(connection);
      await connection.describe(host);
    } catch {
      // WebRTC may be switched off, or missing from a browser inside another app.
      if (!made || made === this.current) this.hasFailed = true;
    }
    this.#draw();
  }

  /** @param {Connection} connection @param {Link} link */
  #opened(connection, link) {
    this.#waiting = this.#waiting.filter((other) => other !== connection);
    if (!this.isHost) {
      this.stop();
      render(connected(), this.element);
    }
    this.options.onLink(link);
    if (connection === this.current) this.#makeCode();
  }

  /** iOS ends the sockets behind every code when the app is left, and tells nobody. */
  #comeBack = () => {
    const { current, scanner, isHost } = this;
    if (document.hidden) return;
    if (scanner.state === "busy" || scanner.state === "blank") scanner.start();
    if (!current?.own) return;
    const isDead = isIos() || current.isClosed;
    if (isDead) this.#keepWaiting(0);
    if (isDead || (isHost && !current.other)) this.#makeCode(isHost ? undefined : current.other);
  };

  /** With as much as fits of what the lobby has put round it. @param {string} part a selector */
  #bringIntoSight(part) {
    this.element.parentElement?.scrollIntoView({ block: "start" });
    this.element.querySelector(part)?.scrollIntoView({ block: "nearest" });
  }

  #cameraChanged() {
    this.#renewIfMoved();
    this.#draw();
  }

  /** Replaces a host's unanswered code if a new one would lead somewhere else. */
  async #renewIfMoved() {
    const shown = this.current;
    const isUnanswered = () => shown === this.current && !shown?.other;
    // Without the camera an address is a made-up name, which tells nothing.
    if (!shown?.own || !isUnanswered() || this.scanner.state !== "on" || document.hidden) return;
    const trial = new Connection(() => {});
    await trial.describe().catch(() => {});
    trial.close();
    if (trial.address && trial.address !== shown.address && isUnanswered()) this.#makeCode();
  }

  #offerHelp() {
    this.needsHelp = true;
    this.#draw();
    announce(t(this.isHost ? "pairing.help" : "pairing.help.guest"));
    // A guest's code stays in sight, since the host may only be slow to scan it.
    if (this.isHost) this.element.scrollIntoView({ block: "nearest" });
  }

  /** @param {Connection | undefined} connection */
  #show(connection) {
    clearTimeout(this.#helpTimer);
    Object.assign(this, { current: connection, problem: "", needsHelp: false, hasFailed: false });
    this.#draw();
  }

  /** @param {number} count */
  #keepWaiting(count) {
    while (this.#waiting.length > count) this.#waiting.shift()?.close();
  }

  #draw() {
    if (!this.#isStopped) render(pairingView(this), this.element);
  }
}
