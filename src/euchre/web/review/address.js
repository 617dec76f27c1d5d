// The address's fragment says what is on show: "#hand=3&step=7&seat=1". Without a hand it is the
// summary, and "hand=last" is the latest one.

/** @import { Place, Review } from "./types.js" */

function fragment() {
  return new URLSearchParams(location.hash.slice(1));
}

/** @returns {number | null} null leaves the choice to the server */
export function seatInAddress() {
  const seat = fragment().get("seat") ?? "";
  return /^[0-3]$/.test(seat) ? Number(seat) : null;
}

/**
 * @param {Review} review
 * @returns {Place | null} the nearest place that exists
 */
export function placeInAddress({ hands }) {
  const named = fragment().get("hand");
  if (named === null || !hands.length) return null;
  const hand = within(named === "last" ? hands.length : Number(named), 1, hands.length) - 1;
  return { hand, step: within(Number(fragment().get("step")), 0, hands[hand].frames.length - 1) };
}

/**
 * @param {Place | null} place
 * @param {number} seat
 */
export function addressOf(place, seat) {
  const address = new URL(location.pathname, location.origin);
  address.hash = `${place ? `hand=${place.hand + 1}&step=${place.step}&` : ""}seat=${seat}`;
  return address.href;
}

/**
 * @param {number} number
 * @param {number} least
 * @param {number} most
 */
function within(number, least, most) {
  return Math.max(least, Math.min(Math.trunc(number) || 0, most));
}
