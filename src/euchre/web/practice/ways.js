// Where a player can go from a practice table.

import { refuse } from "../input/moves.js";
import { openReview } from "../input/review.js";
import { closeDialog } from "../ui/dialog.js";
import { button, element } from "../ui/dom.js";
import { startPractice } from "./start.js";

/** @import { Practice, View } from "../protocol.js" */

/**
 * The likeliest comes first.
 * @param {View} view
 * @param {Practice} practice
 */
export function waysOn(view, { kind, from, ending }) {
  function openHand() {
    closeDialog();
    openReview(view.table, "#hand=1");
  }
  const review = ending && button({}, openHand, "Review this hand");
  const lessons = link("learn", "Lessons");
  const ways = from
    ? [errand("Try again", () => startPractice(from)), link(reviewAt(from), "Back to the review")]
    : kind === "daily"
      ? [review, lessons]
      : [link("./", "Play a real game"), lessons];
  return { main: ways.filter((way) => way !== null), review: kind === "daily" ? null : review };
}

/** @param {NonNullable<Practice["from"]>} from */
function reviewAt({ review, seat, deal, action }) {
  return `review/${review}#hand=${deal + 1}&step=${action + 1}&seat=${seat}`;
}

/**
 * @param {string} href
 * @param {string} label
 */
export function link(href, label) {
  return element("a", { class: "button", href }, label);
}

/**
 * @param {string} label
 * @param {() => Promise<void>} go
 */
function errand(label, go) {
  /** @param {Error} error */
  const explain = (error) => {
    closeDialog();
    refuse(error.message);
  };
  return button({}, () => go().catch(explain), label);
}
