/** The randomness and the date, which the engine never looks up for itself. */
export function chance() {
  return { random: [...crypto.getRandomValues(new Uint8Array(64))], now: Date.now() };
}
