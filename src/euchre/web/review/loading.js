// Fetches the review, and fetches it again until its analysis is finished.

import { backoff, request, sleep } from "../ui/api.js";
import { showFailure, state, update } from "./state.js";

/** @import { Review } from "../protocol/reviews.js" */

const POLL_MS = 800;
const RETRY_AFTER_NOTICE_MS = 5000;

/** This counts changes of seat, so that a late reply about an earlier seat can be dropped. */
let choices = 0;

/**
 * @param {string} id
 * @param {number | null} seat
 */
export function fetchReview(id, seat) {
  return request("GET", `api/reviews/${id}${seat === null ? "" : `?seat=${seat}`}`);
}

/** @param {number} seat */
export async function chooseSeat(seat) {
  const choice = ++choices;
  try {
    const review = await fetchReview(state.review.review, seat);
    if (choice === choices) update({ review, error: "" });
  } catch (error) {
    showFailure(error);
  }
  if (choice === choices) await followAnalysis();
}

/** Asks for the analysis of the seat on show, and shows each hand's as it comes. */
export async function followAnalysis() {
  const choice = choices;
  const { review: id, seat } = state.review;
  let failures = 0;
  let isAsked = false;
  while (choice === choices && isUnderWay(state.review)) {
    try {
      const review = await (isAsked
        ? fetchReview(id, seat)
        : request("POST", `api/reviews/${id}/seats`, { seat }));
      if (choice !== choices) return;
      update(failures ? { review, error: "" } : { review });
      failures = 0;
      isAsked = true;
      await sleep(review.notice ? RETRY_AFTER_NOTICE_MS : POLL_MS);
    } catch (error) {
      if (!failures && choice === choices) showFailure(error);
      await sleep(backoff(++failures + 2));
    }
  }
}

/** @param {Review} review */
export function isUnderWay({ progress }) {
  return progress.done < progress.total;
}
