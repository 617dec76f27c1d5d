// The last trick, card by card in the order played.

import { faceUp } from "../draw/card.js";
import { refuse } from "../input/moves.js";
import { nameOf } from "../seating.js";
import { state } from "../state.js";
import { showDialog } from "../ui/dialog.js";
import { element } from "../ui/dom.js";

export function showLastTrick() {
  const { view } = state;
  const trick = view?.hand?.last_trick;
  if (!view || !trick) return refuse("No trick has been finished in this hand yet.");
  const plays = trick.plays.map(({ seat, card }) => {
    const picture = faceUp(card);
    picture.classList.toggle("winner", seat === trick.winner);
    return element("li", {}, element("bdi", { class: "name" }, nameOf(view, seat)), picture);
  });
  const story = `${nameOf(view, trick.plays[0].seat)} led. ${nameOf(view, trick.winner)} took the trick.`;
  showDialog({
    name: "last-trick",
    title: "Last trick",
    body: [element("ol", { class: "plays" }, ...plays), element("p", {}, story)],
  });
}
