// One WebRTC connection on the local network, from its code to its link. No server takes part.

import { ask } from "../engine/ask.js";
import { Link } from "./link.js";

/** @import {OtherPhone, PairingCode} from "../engine/protocol.js" */

// Gathering may never complete, and even a code with no address can connect.
const GATHERING_MS = 2000;
const KNOCK_MS = 3000;
const FIRST_PRIORITY = 2_000_000_000;

export class Connection {
  /** @type {PairingCode | undefined} */
  own;
  /** @type {OtherPhone | undefined} */
  other;

  #peer = new RTCPeerConnection({ iceServers: [] });
  #channel = this.#peer.createDataChannel("belot", { negotiated: true, id: 0 });
  /** @type {Link | undefined} */
  #link;
  /** @type {ReturnType<typeof setInterval> | undefined} */
  #knocking;
  #knocks = 0;

  /** @param {(link: Link) => void} onOpen */
  constructor(onOpen) {
    this.#channel.onopen = () => {
      this.#channel.onopen = null;
      this.#link = new Link(this.#channel, () => this.close());
      onOpen(this.#link);
    };
  }

  /** The likeliest of this end's addresses. */
  get address() {
    return this.own?.addresses[0]?.[0];
  }

  get isClosed() {
    return this.#peer.signalingState === "closed";
  }

  /** Makes this end's code: a host's, or a guest's reply to `host`. @param {OtherPhone} [host] */
  async describe(host) {
    if (host) await this.meet(host);
    const gathered = new Promise((done) => {
      this.#peer.onicecandidate = ({ candidate }) => candidate || done(null);
      setTimeout(done, GATHERING_MS);
    });
    await this.#peer.setLocalDescription();
    await gathered;
    const sdp = this.#peer.localDescription?.sdp ?? "";
    const reply = await ask({ type: "write_pairing_code", sdp, answering: host?.code });
    this.own = reply.data;
  }

  /** @param {OtherPhone} other */
  async meet(other) {
    this.other = other;
    await this.#peer.setRemoteDescription({ type: this.own ? "answer" : "offer", sdp: other.sdp });
    this.#knock();
    this.#knocking = setInterval(() => this.#knock(), KNOCK_MS);
  }

  close() {
    clearInterval(this.#knocking);
    this.#channel.onopen = null;
    this.#peer.close();
  }

  /** For somebody who is asked to help. It holds nothing that would let a stranger join. */
  details() {
    const listed = (/** @type {PairingCode | undefined} */ end) =>
      end?.addresses.map(([host]) => host).join(", ") || "none";
    return [
      `this phone: ${listed(this.own)}`,
      `other phone: ${listed(this.other)}`,
      `ICE: ${this.#peer.iceConnectionState}, connection: ${this.#peer.connectionState}`,
    ];
  }

  /** Browsers soon give up on an address, but try again one that looks new. */
  #knock() {
    if (this.isClosed) return clearInterval(this.#knocking);
    if (this.#link?.state === "here") return;
    for (const [host, port] of this.other?.addresses ?? []) {
      const knock = ++this.#knocks;
      const candidate = `candidate:${knock} 1 udp ${FIRST_PRIORITY + knock} ${host} ${port} typ host`;
      // One address that this browser cannot use does not spoil the others.
      this.#peer.addIceCandidate({ candidate, sdpMid: "0" }).catch(() => {});
    }
  }
}
