/** Whether a link, or a message around one, holds a daily result (belot/daily/link.py).
 * @param {string} text */
export function isDayLink(text) {
  return /(?:#|%23|^)v2\.day\./i.test(text.replace(/\s/g, ""));
}
