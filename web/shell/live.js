// The page's one live region, and short messages that fade by themselves.

const LINES_KEPT = 6;

/** Reads a line out to screen readers. @param {string} text */
export function announce(text) {
  const region = document.getElementById("live");
  region?.append(Object.assign(document.createElement("p"), { textContent: text }));
  if (region && region.children.length > LINES_KEPT) region.firstElementChild?.remove();
}

/** Empties the live region: what it said may be one person's secret. */
export function hush() {
  document.getElementById("live")?.replaceChildren();
}

/** @param {string} text */
export function toast(text) {
  document.querySelector(".toast")?.remove();
  const note = Object.assign(document.createElement("p"), { textContent: text });
  note.className = "toast";
  note.setAttribute("aria-hidden", "true");
  note.addEventListener("animationend", () => note.remove());
  (document.querySelector("dialog[open]") ?? document.body).append(note);
  announce(text);
}
