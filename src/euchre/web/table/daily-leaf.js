// The way to the daily deal from a solo table. It is not there during a newcomer's first game, nor
// at the other games, whose seats and cards need its corner.

import { fetchToday } from "../daily/client.js";
import { dayOfMonth, watchTheDay } from "../daily/dates.js";
import { showDailyDeal, stylesLoaded } from "../daily/dialog.js";
import { streakInWords } from "../daily/words.js";
import { button, byId, element, fill, lines, srOnly } from "../ui/dom.js";
import { request } from "./session.js";
import { isStandard, onUpdate, state } from "./state.js";

/** @import { Daily } from "../protocol/daily.js" */

export async function addDailyLeaf() {
  const attributes = { id: "daily", class: "", "aria-haspopup": "dialog", hidden: "" };
  const leaf = button(attributes, () => showDailyDeal());
  /** @type {Daily | undefined} */
  let today;
  /** @type {number | undefined} how many games had ended when the page opened, or the day began */
  let gamesOnArrival;

  function draw() {
    if (!today) return;
    const { date, table, result, streak, returning } = today;
    const { view } = state;
    leaf.hidden = !(view && isStandard(view) && (returning || view.fair?.revealed));
    const isOver = Boolean(view?.game?.over);
    leaf.classList.toggle("welcome", isOver && view?.fair?.revealed === gamesOnArrival);
    const standing = result ? "Done today" : table ? "Not finished" : "Ready to play";
    const run = streak > 0 && streakInWords(streak);
    fill(leaf, today, () => {
      const face = element("b", {}, result ? "✓" : String(dayOfMonth(date)));
      const drawn = [
        element("span", { class: "leaf" }, element("span", {}, "Daily"), face),
        lines(element("b", {}, "Daily deal"), run || standing),
      ];
      // An aria-label would disagree with the date that is printed on the leaf.
      for (const part of drawn) part.setAttribute("aria-hidden", "true");
      return [srOnly(["Daily deal", standing, run].filter(Boolean).join(". ")), ...drawn];
    });
  }

  async function refresh() {
    const before = today?.date;
    // The table does very well without it, and the menu still leads there.
    today = await fetchToday(request).catch(() => today);
    if (today?.date !== before) gamesOnArrival = state.view?.fair?.revealed;
    draw();
  }

  await stylesLoaded;
  byId("table").after(leaf);
  onUpdate(draw);
  watchTheDay(refresh);
  addEventListener("hashchange", followLink);
  followLink();
  await refresh();
}

/** Every menu's link to the daily deal leads to "#daily", and so does a line that is shared. */
function followLink() {
  if (location.hash !== "#daily") return;
  history.replaceState(null, "", location.pathname);
  showDailyDeal();
}
