// The bracket on paper: blank until it is made, and then with every result so far.

import { paragraph } from "../../ui/dom.js";
import { paper } from "../print/layout.js";
import { playoffWords } from "../words.js";
import { bracket } from "./bracket.js";

export { stylesLoaded } from "./bracket.js";

/** @import { NightView } from "../../protocol/nights.js" */

const SEEDING = "The pair with the best player is seeded 1, and so on.";

/** @param {NightView} view */
export function bracketSheet(view) {
  const { playoffs, options } = view;
  if (!playoffs || !options.playoffs) return [];
  const drawn = bracket(view, playoffs, { folds: false });
  drawn.style.setProperty("--games", String(playoffs.stages[0].games.length));
  const isOwnPairs = options.partners === "fixed" && options.playoffs.pairs === "fixed";
  const key = `${playoffWords(options)}. ${isOwnPairs ? "Pairs are seeded by place." : SEEDING}`;
  return [paper(view, "Playoffs", paragraph(key), drawn)];
}
