// What kind of phone this is, where no feature can be tested for instead.

export function isIos() {
  const isIpad = navigator.platform === "MacIntel" && navigator.maxTouchPoints > 1;
  return isIpad || /iPhone|iPad|iPod/.test(navigator.userAgent);
}

/** An installed iOS app may not match the media query. */
export function isInstalled() {
  const isOnHomeScreen = Reflect.get(navigator, "standalone") === true;
  return isOnHomeScreen || matchMedia("(display-mode: standalone)").matches;
}
