// What the page's modules expect of a browser, for tests that run in Node.

import { clearItems } from "../../web/storage/items.js";

/** A new, empty localStorage. `refuses(key)` decides which writes fail; `events` lists those sent. */
export function newPhone() {
  const phone = { events: [], refuses: () => false };
  const methods = {
    getItem: (key) => stored[key] ?? null,
    setItem(key, text) {
      if (phone.refuses(key.replace("belot:", "")))
        throw new DOMException("", "QuotaExceededError");
      stored[key] = text;
    },
    removeItem: (key) => delete stored[key],
  };
  const stored = Object.create(methods);
  globalThis.localStorage = stored;
  globalThis.dispatchEvent = ({ type, detail }) =>
    phone.events.push(detail ? [type, detail] : type);
  clearItems();
  phone.events.length = 0;
  /** What would outlive the page. */
  phone.kept = () =>
    Object.fromEntries(
      Object.entries(stored).map(([key, text]) => [key.replace("belot:", ""), text]),
    );
  return phone;
}
