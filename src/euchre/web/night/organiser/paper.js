// Printed seating: what to do when it no longer fits the list.

import { showDialog } from "../../ui/dialog.js";
import { button, buttonGroup, buttonLink, paragraph } from "../../ui/dom.js";
import { actionForm, dropdown, field } from "../../ui/forms.js";
import { counted } from "../../ui/words.js";
import { latestView, nightCode, send } from "../client.js";
import { isProgressive } from "../movement.js";
import { begunRounds } from "../rounds.js";
import { namesOf, roundsFrom } from "../words.js";
import { NEXT_STEP } from "./buttons.js";

/** @import { NightView, Paper } from "../../protocol/nights.js" */

const MOST_NAMED = 6;

/** @param {Paper} paper */
export function askAboutPaper(paper) {
  const keep = () => send({ type: "keep seating" });
  const cause = isProgressive(latestView()) ? "The list or a result" : "The list";
  return [
    paragraph(`${mismatch(paper) || `${cause} has changed.`} Nobody has been moved yet.`),
    buttonGroup(button(NEXT_STEP, showReseating, "Change the seating")),
    actionForm("Keep the printed seating", keep, { isPrimary: false }),
  ];
}

/**
 * @param {Paper} paper
 * @returns {string} such as "Ann is away. Kit has no seat.", or nothing if the same people are here
 */
export function mismatch({ away, left_out }) {
  /** @type {(ids: number[], one: string, many: string) => string[]} */
  const sentence = (ids, one, many) => {
    const who = ids.length > MOST_NAMED ? counted(ids.length, "player") : namesOf(ids);
    return ids.length ? [`${who} ${ids.length > 1 ? many : one}.`] : [];
  };
  return [
    ...sentence(away, "is away", "are away"),
    ...sentence(left_out, "has no seat", "have no seats"),
  ].join(" ");
}

export function showReseating() {
  const view = latestView();
  const begun = begunRounds(view).length;
  const counts = Array.from({ length: (view.paper?.last_round ?? 0) - begun + 1 }, (_, more) => [
    String(begun + more),
    begun + more ? counted(begun + more, "round") : "None yet",
  ]);
  // No answer is chosen beforehand, since a wrong one loses the seating of rounds that were played.
  const played = dropdown({ required: "" }, [["", "Choose…"], ...counts], "");
  const question = "How many rounds have been played?";
  const note = "Count those on paper, and any being played now. They keep their seating.";
  const reseat = async () => {
    const count = Number(played.value);
    const after = await send({ type: "reseat", played: count });
    if (after.rounds.length > count) offerToPrint(after, count + 1);
    else dialog.close();
  };
  const fields = [field(question, played, note)];
  const body = [actionForm("Seat the other rounds again", reseat, { fields })];
  const dialog = showDialog({ title: "Change the seating", body });
}

/**
 * @param {NightView} view
 * @param {number} first
 */
function offerToPrint({ rounds }, first) {
  const words = `The papers for ${roundsFrom(first, rounds.length)} are out of date.`;
  const link = buttonLink(`n/${nightCode}/print`, "Print the new seating", "primary large");
  showDialog({ title: "The seating has changed", body: [paragraph(words), link] });
}
