// The tab's own storage. It may be full, and a browser that blocks site data throws at any use of it.

/** @type {(key: string) => any} */
export function stored(key) {
  try {
    return JSON.parse(sessionStorage.getItem(`moonstep ${key}`) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

/**
 * Returns whether that worked.
 * @type {(key: string, value: unknown) => boolean}
 */
export function store(key, value) {
  try {
    sessionStorage.removeItem(`moonstep ${key}`); // if there is no room, an older value must not come back
    sessionStorage.setItem(`moonstep ${key}`, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/**
 * A phone may discard a hidden tab with no other warning.
 * @param {() => void} listener
 */
export function beforeLeaving(listener) {
  addEventListener("pagehide", listener);
  document.addEventListener("visibilitychange", listener);
}
