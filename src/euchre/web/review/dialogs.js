// Sharing a review, and choosing whose play it grades.

import { showDialog } from "../ui/dialog.js";
import { button, byId, element } from "../ui/dom.js";
import { linkField } from "../ui/forms.js";
import { addressOf } from "./address.js";
import { chooseSeat } from "./loading.js";
import { state } from "./state.js";

export function showShare() {
  const { place, review } = state;
  const link = linkField(place ? "Link to this move" : "Link to this review");
  link.input.value = addressOf(place, review.seat);
  const download = byId("download").getAttribute("href") ?? "";
  const body = [
    link.element,
    element("p", {}, "Anyone with the link can see these hands and the players’ names."),
    element("a", { class: "button", href: download, download: "" }, "Download EGN"),
  ];
  showDialog({ title: "Share", body });
}

export function showSeats() {
  const { players, seat: reviewed } = state.review;
  const choices = players.map((name, seat) => {
    const choose = () => {
      dialog.close();
      chooseSeat(seat);
    };
    const attributes = { class: "button", "aria-pressed": String(seat === reviewed) };
    return button(attributes, choose, name);
  });
  const dialog = showDialog({ title: "Whose play?", body: choices });
}
