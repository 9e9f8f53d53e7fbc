// The camera, and the QR codes that it sees.

/** @typedef {"asking" | "on" | "blank" | "refused" | "missing" | "busy"} CameraState */

const LOOK_EVERY_MS = 150;
// An installed iOS app can get a stream that never shows a frame.
const BLANK_AFTER_MS = 4000;
const LONGEST_SIDE = 960;
/** @type {Record<string, CameraState>} */
const STATE_AFTER = { NotAllowedError: "refused", NotFoundError: "missing" };

export class Scanner {
  /** @type {CameraState} */
  state = "asking";
  video = Object.assign(document.createElement("video"), { muted: true, playsInline: true });

  #canvas = document.createElement("canvas");
  #facing = "environment";
  #blankFor = 0;
  #running = new AbortController();
  #onText;
  #onChange;

  /** @param {(text: string) => unknown} onText @param {() => void} onChange */
  constructor(onText, onChange) {
    this.#onText = onText;
    this.#onChange = onChange;
    this.video.setAttribute("aria-hidden", "true");
  }

  /** Settles when the camera is on, or is known not to be had. */
  async start() {
    this.stop();
    this.#running = new AbortController();
    this.#blankFor = 0;
    const { signal } = this.#running;
    // Plain HTTP has no camera.
    if (!navigator.mediaDevices) return this.#become("missing");
    try {
      const video = { facingMode: this.#facing, width: 1280, height: 720 };
      const stream = await navigator.mediaDevices.getUserMedia({ video });
      const [track] = stream.getTracks();
      if (signal.aborted) return track.stop();
      signal.addEventListener("abort", () => track.stop());
      track.onended = () => this.#fail("busy");
      this.video.srcObject = stream;
      this.video.classList.toggle("is-mirror", track.getSettings().facingMode === "user");
      const { decodeQR } = await import("../vendor/qr-decode.js");
      const looking = setInterval(() => this.#look(decodeQR), LOOK_EVERY_MS);
      if (signal.aborted) return clearInterval(looking);
      signal.addEventListener("abort", () => clearInterval(looking));
      this.#become("on");
    } catch (error) {
      if (!signal.aborted) this.#fail(STATE_AFTER[/** @type {Error} */ (error).name] ?? "busy");
    }
  }

  turn() {
    this.#facing = this.#facing === "user" ? "environment" : "user";
    return this.start();
  }

  stop() {
    this.#running.abort();
    this.video.srcObject = null;
  }

  /** @param {typeof import("../vendor/qr-decode.js").decodeQR} decodeQR */
  #look(decodeQR) {
    const { video } = this;
    if (document.hidden || !video.isConnected) return;
    // It pauses whenever it is moved in the page, or the app is left.
    if (video.paused) video.play().catch(() => {});
    const context = this.#canvas.getContext("2d", { willReadFrequently: true });
    const hasPicture = video.videoWidth > 0 && video.readyState >= video.HAVE_CURRENT_DATA;
    this.#blankFor = hasPicture ? 0 : this.#blankFor + LOOK_EVERY_MS;
    const state = this.#blankFor > BLANK_AFTER_MS ? "blank" : "on";
    if (state !== this.state) this.#become(state);
    if (!context || !hasPicture) return;
    const scale = Math.min(1, LONGEST_SIDE / Math.max(video.videoWidth, video.videoHeight));
    const width = Math.round(video.videoWidth * scale);
    const height = Math.round(video.videoHeight * scale);
    Object.assign(this.#canvas, { width, height });
    context.drawImage(video, 0, 0, width, height);
    try {
      this.#onText(decodeQR(context.getImageData(0, 0, width, height)));
    } catch {
      // Most pictures hold no code.
    }
  }

  /** @param {CameraState} state */
  #fail(state) {
    this.stop();
    this.#become(state);
  }

  /** @param {CameraState} state */
  #become(state) {
    this.state = state;
    this.#onChange();
  }
}
