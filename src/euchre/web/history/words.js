// Counts and dates, as the page writes them.

/**
 * @param {number} number
 * @param {string} one
 * @param {string} [many]
 */
export function count(number, one, many = `${one}s`) {
  return `${number}\u00a0${number === 1 ? one : many}`;
}

/** @param {number} time in seconds */
export function day(time) {
  const date = new Date(1000 * time);
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  return date.toLocaleDateString(undefined, { day: "numeric", month: "short", year });
}

/** @param {number} time in seconds */
export function dayAndHour(time) {
  return `${day(time)}, ${new Date(1000 * time).toLocaleTimeString(undefined, { timeStyle: "short" })}`;
}
