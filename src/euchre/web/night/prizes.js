// The winners of a night that is over.

import { element } from "../ui/dom.js";
import { counted, namesOf } from "./words.js";

/** @import { NightView, PlayerId, Standing } from "./protocol.js" */

/** @param {NightView} view */
export function prizes(view) {
  /**
   * @param {string} title
   * @param {PlayerId[]} winners
   * @param {(standing: Standing) => string} feat
   */
  const prize = (title, winners, feat) => {
    const standing = view.standings.find(({ players }) => players.includes(winners[0]));
    if (!standing) return [];
    return element(
      "p",
      { class: "prize" },
      element("span", {}, `${title} `),
      element("b", {}, namesOf(view, winners)),
      element("span", {}, ` ${feat(standing)}`),
    );
  };
  return [
    prize("Top score", view.winners?.top ?? [], topScore),
    prize("Most loners", view.winners?.loners ?? [], ({ loners }) => counted(loners, "loner")),
  ].flat();
}

/** @param {Standing} standing */
function topScore({ total, parted_by }) {
  return counted(total, "point") + (parted_by ? `, and the tie-break on ${parted_by}` : "");
}
