// The line that a player can pass on after a daily deal.

import { showDialog } from "../ui/dialog.js";
import { element } from "../ui/dom.js";
import { messageField } from "../ui/forms.js";
import { formatDate } from "./dates.js";
import { outcomeOf } from "./words.js";

/** @import { Calendar } from "../protocol/daily.js" */

/** Nobody else could open an address on this device. */
const THIS_DEVICE = /^(localhost|127(\.\d+){3}|\[::1\])$/;

/**
 * It leaves out even the points, since a 4 would tell a friend to go alone.
 * @param {Calendar} calendar
 * @param {string} date of a deal that is finished
 */
function lineToShare({ today, days }, date) {
  const day = days.find((each) => each.date === date);
  if (!day?.result) throw new Error("That day's result is no longer stored.");
  const when = formatDate(date, { day: "numeric", month: "short", year: "numeric" });
  const late = day.late ? " (played late)" : "";
  const isRun = date === today.date && !day.late && today.streak > 1;
  const streak = isRun && `My streak: ${today.streak} days.`;
  const address = !THIS_DEVICE.test(location.hostname) && new URL("./#daily", document.baseURI);
  const news = `Sugarbush Euchre daily deal, ${when}${late}: ${outcomeOf(day.result).told}.`;
  return [news, streak, address].filter(Boolean).join(" ");
}

/**
 * @param {Calendar} calendar
 * @param {string} date of a deal that is finished
 */
export function showShare(calendar, date) {
  const promise = "It names no card, call or score, so it spoils nothing for a friend.";
  const body = [
    messageField("Line to share", lineToShare(calendar, date)),
    element("p", { class: "aside" }, promise),
  ];
  showDialog({ name: "daily-share", title: "Share your result", body });
}
