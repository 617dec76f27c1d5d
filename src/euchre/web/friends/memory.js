// Conveniences that this browser remembers. Nothing is lost if it forgets, or may not store them.

/** @typedef {"name" | "table" | `night ${string}`} Key */

/** @param {Key} key */
export function recall(key) {
  try {
    return localStorage.getItem(`euchre.friends.${key}`) ?? "";
  } catch {
    return "";
  }
}

/**
 * @param {Key} key
 * @param {string} value
 */
export function remember(key, value) {
  try {
    localStorage.setItem(`euchre.friends.${key}`, value);
  } catch {
    // The player types it again next time.
  }
}
