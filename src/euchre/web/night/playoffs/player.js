// The playoffs on a player's phone: where they stand in them, and the bracket.

import { element } from "../../ui/dom.js";
import { heading, notice } from "../player/status.js";
import { nameOf, namesOf } from "../words.js";
import { bracket, nextStage } from "./bracket.js";

export { stylesLoaded } from "./bracket.js";

/** @import { NightView, PlayoffsView } from "../../protocol/nights.js" */

/**
 * @param {NightView} view
 * @param {PlayoffsView} playoffs
 */
export function bracketPart(view, playoffs) {
  return [element("h2", {}, "Playoffs"), bracket(view, playoffs, { you: view.you.player })];
}

/**
 * For somebody who has no game to play just now.
 * @param {PlayoffsView} playoffs
 * @param {number} you
 */
export function playoffStatus(playoffs, you) {
  const { stages, champions } = playoffs;
  const own = stages.flatMap((stage) =>
    stage.games.flatMap((game, index) => {
      const side = game.sides.findIndex((each) => each?.players.includes(you));
      return side < 0 ? [] : [{ stage, game, side, table: index + 1 }];
    }),
  );
  const latest = own.at(-1);
  if (champions?.includes(you)) return [notice("You are the champions", "You won the final.")];
  if (champions) return [notice(`${namesOf(champions)} are the champions`, "They won the final.")];
  if (!latest) return [notice("The playoffs are on", "You are not in them. Follow them below.")];
  const { stage, game, side, table } = latest;
  const title = heading(stage.name);
  if (stage !== nextStage(playoffs)) {
    if (game.winner === null) return [title];
    const headline = game.winner === side ? "You won" : "You are out";
    return [title, notice(headline, "Follow the rest below.")];
  }
  const partner = game.sides[side]?.players.find((id) => id !== you) ?? null;
  const others = game.sides[1 - side]?.players;
  const against = others ? `, against ${namesOf(others)}` : "";
  const where = `You will be at table ${table} with ${nameOf(partner)}${against}.`;
  return [notice(`You are in the ${stage.name.toLowerCase()}`, where)];
}
