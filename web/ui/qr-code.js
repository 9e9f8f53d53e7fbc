import { html } from "../vendor/lit-html.js";
import { encodeQR } from "../vendor/qr.js";

const QUIET_ZONE = 4; // modules of blank border that the standard asks for

/** @param {string} text @param {string} label */
export function qrCode(text, label) {
  // A lit screen has no scratches to correct, and fewer, larger modules suit a cheap camera.
  const rows = encodeQR(text, "raw", { ecc: "low", border: QUIET_ZONE });
  const squares = rows.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return html`<svg class="qr-code" viewBox="0 0 ${rows.length} ${rows.length}" role="img"
    aria-label=${label}><path d=${squares.join("")} /></svg>`;
}
