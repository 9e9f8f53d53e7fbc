import { isInstalled, isIos } from "./device.js";

/** Whether only its owner can keep this iPhone awake. An installed app's lock is idle before 18.4. */
export function needsAutoLockOff() {
  const [, major = 0, minor = 0] = (/ OS (\d+)_(\d+)/.exec(navigator.userAgent) ?? []).map(Number);
  const isOld = major < 18 || (major === 18 && minor < 4);
  return isIos() && (!navigator.wakeLock || (isInstalled() && isOld));
}

/** Keeps the screen on until the returned function is called. */
export function stayAwake() {
  /** @type {Promise<WakeLockSentinel | null> | undefined} */
  let lock;
  const listeners = new AbortController();
  // Firefox before 126 and plain HTTP have no wake lock, and a low battery refuses one.
  const request = () => navigator.wakeLock?.request("screen").catch(() => null) ?? null;
  const take = () => {
    if (document.hidden) return;
    lock = Promise.resolve(lock).then((held) => (held && !held.released ? held : request()));
  };
  take();
  // The browser drops the lock whenever the app is hidden, and iOS grants one only just after a tap.
  for (const type of ["visibilitychange", "pointerup", "click"]) {
    document.addEventListener(type, take, { capture: true, signal: listeners.signal });
  }
  return () => {
    listeners.abort();
    lock?.then((held) => held?.release());
  };
}
