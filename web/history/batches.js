/** Long work goes to the engine a part at a time: its memory stays small, and stopping is quick.
 * @template Item
 * @param {Item[]} items @param {number} size @param {AbortSignal} signal
 * @param {(share: number) => void} [onProgress] from 0 to 1 */
export function* batches(items, size, signal, onProgress) {
  for (let done = 0; done < items.length; done += size) {
    signal.throwIfAborted();
    onProgress?.(done / items.length);
    yield items.slice(done, done + size);
  }
  signal.throwIfAborted();
}
