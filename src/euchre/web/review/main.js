// Opens the review in the address, or else offers to read a file.

import { byId, setText } from "../ui/dom.js";
import { siteHeader } from "../ui/header.js";
import { currentPath } from "../ui/navigation.js";
import { placeInAddress, seatInAddress } from "./address.js";
import { draw, show } from "./draw.js";
import { listen } from "./input.js";
import { chooseSeat, fetchReview, followAnalysis } from "./loading.js";
import { onUpdate, state, update } from "./state.js";
import { listenForFiles } from "./upload.js";

/** @param {string} id */
async function openReview(id) {
  const review = await fetchReview(id, seatInAddress()).catch(explainFailure);
  if (!review) return;
  byId("download").setAttribute("href", `api/reviews/${id}/game.egn`);
  onUpdate(draw);
  update({ review, place: placeInAddress(review) });
  listen();
  addEventListener("popstate", followAddress);
  followAnalysis();
}

function followAddress() {
  const seat = seatInAddress();
  update({ place: placeInAddress(state.review), trouble: "" });
  if (seat !== null && seat !== state.review.seat) chooseSeat(seat);
}

/** @param {Error} error */
function explainFailure({ message }) {
  setText(byId("opening-words"), message);
  byId("elsewhere").hidden = false;
}

siteHeader();
const [, id] = currentPath().split("/");
if (id) {
  openReview(id);
} else {
  show("upload");
  listenForFiles();
}
