// A practice table: the solo table's page, with one deal and its own ending.

import { setMenuEntries } from "../dialogs/menu.js";
import { drawBreakdown } from "../draw/breakdown.js";
import { addParts, replacePart } from "../draw/index.js";
import { onUpdate, state, update } from "../state.js";
import { meetServer, openTable } from "../table.js";
import { byId, element, loadStyles, setText } from "../ui/dom.js";
import { drawEnding } from "./ending.js";
import { link, waysOn } from "./ways.js";

/** @import { View } from "../protocol.js" */

const TITLE = document.title;
const tag = element("p", { id: "practice-tag", hidden: "" });

/** @param {string} code as it stands in the address */
export async function practise(code) {
  await Promise.all([loadStyles("practice/practice.css"), meetServer()]);
  byId("table").append(tag);
  setMenuEntries(menuEntries);
  replacePart(drawBreakdown, drawEnding);
  addParts(drawPurpose);
  introduce();
  onUpdate(pointAtSuggestion);
  openTable(code, showNoTable);
}

/** @param {View} view */
function drawPurpose({ practice }) {
  if (!practice) return;
  document.title = `${practice.title} · ${TITLE}`;
  byId("camp").dataset.practice = practice.kind;
  byId("hint").hidden = !practice.hints;
  byId("undo").hidden = !practice.undo;
  tag.hidden = false;
  setText(tag, practice.caveat ? "Some cards are made up" : practice.title);
}

/** Says once what this table is for. */
function introduce() {
  const stop = onUpdate(() => {
    if (!state.view) return;
    stop();
    const { practice } = state.view;
    if (!practice || practice.ending) return;
    update({ status: { words: practice.caveat ?? practice.introduction, tone: "news" } });
  });
}

/** The guide's choice glows as a hint does. */
function pointAtSuggestion() {
  const { view, hint, pause, number } = state;
  const suggested = view?.practice?.suggested;
  if (suggested && !hint && !pause) {
    update({ hint: { type: "hint", number, say: "", ...suggested } });
  }
}

/** @param {View} view */
function menuEntries(view) {
  if (!view.practice) return { first: [], last: [] };
  const { main, review } = waysOn(view, view.practice);
  const home = view.practice.kind !== "guided" && link("./", "Back to your game");
  // The menu lists the lessons already.
  const ways = main.filter((way) => way.getAttribute("href") !== "learn");
  return { first: [...ways, review, home], last: [] };
}

function showNoTable() {
  const panel = byId("breakdown");
  panel.replaceChildren(
    element("h2", { id: "breakdown-title" }, "No such practice hand"),
    element("p", {}, "It opens only in the browser that started it, and is not kept for ever."),
    element("div", { class: "onward" }, link("./", "Play a game"), link("learn", "Lessons")),
  );
  panel.hidden = false;
  update({ offline: false });
}
