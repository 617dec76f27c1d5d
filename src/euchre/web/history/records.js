// The player's records, and the milestones that they have passed or have still ahead.

import { aside, byId, element, fill, lines, setText, srOnly } from "../ui/dom.js";
import { addressOf } from "../ui/navigation.js";
import { counted, formatDay, unbroken } from "../ui/words.js";

/** @import { Milestone, Records, Totals } from "../protocol/history.js" */
/** @import { Child } from "../ui/dom.js" */

/**
 * @param {Records} records
 * @param {Totals} totals
 */
export function recordTiles({ streaks, lone_marches, euchres, comeback }, { loners, hands }) {
  const best = Math.max(0, ...streaks.map((streak) => streak.best));
  const where = streaks.findLast((streak) => streak.best === best)?.level;
  return [
    tile(best, "Best streak", best > 0 && where),
    tile(
      lone_marches,
      "Loners made",
      loners > 0 && `all five, in ${counted(loners, "try", "tries")}`,
    ),
    tile(euchres, "Euchres dealt", `in ${counted(hands, "hand")}`),
    comeback
      ? tile(
          comeback.behind.join("–"),
          "Best comeback",
          gameLink(comeback.game, `to win ${comeback.score.join("–")}`),
        )
      : tile("–", "Best comeback", "None yet"),
  ];
}

/**
 * @param {number | string} figure
 * @param {string} name
 * @param {Child} detail
 */
export function tile(figure, name, detail) {
  return element(
    "li",
    { class: "panel lines centred" },
    element("span", { class: "big-number" }, String(figure)),
    element("b", {}, name),
    aside(detail),
  );
}

/** @param {Milestone[]} milestones */
export function drawMilestones(milestones) {
  const passed = milestones.filter(({ game }) => game);
  const ahead = milestones.filter(({ game }) => !game);
  setText(byId("milestone-count"), `You have passed ${passed.length} of ${milestones.length}.`);
  fill(byId("passed"), passed, () => passed.map(milestoneRow));
  fill(byId("ahead"), ahead, () => ahead.map(milestoneRow));
  byId("still-ahead").hidden = ahead.length === 0;
}

/** @param {Milestone} milestone */
function milestoneRow({ name, how, reached, needed, game, time }) {
  const progress = needed > 1 && reached > 0 ? ` ${reached} of ${needed} so far.` : "";
  const words = lines(
    element("b", {}, name),
    aside(how, time === null ? progress : ` ${unbroken(formatDay(time))}.`),
  );
  if (!game) return element("li", {}, element("span", { class: "milestone panel spread" }, words));
  const link = gameLink(game, words, srOnly("Review that game"));
  link.className = "milestone passed panel spread leads-on";
  return element("li", {}, link);
}

/**
 * @param {string} game its id
 * @param {...Child} words
 */
function gameLink(game, ...words) {
  return element("a", { href: addressOf(`review/${game}`) }, ...words);
}
