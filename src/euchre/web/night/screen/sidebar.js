// The column beside the slides: the tables still out, the loners, and the way to join.

import { element, paragraph } from "../../ui/dom.js";
import { currentRound, isStillOut } from "../rounds.js";
import { lonersByPlayer } from "../standings.js";
import { nameOf } from "../words.js";
import { leaders, qrCode } from "./slideshow.js";

/** @import { Invitation } from "../../protocol/http.js" */
/** @import { NightView } from "../../protocol/nights.js" */

const MOST_TABLES_NAMED = 10;

/**
 * The QR code gives way when there are two other things to show.
 * @param {NightView} view
 * @param {Invitation} [invitation]
 */
export function sidebar(view, invitation) {
  const isGathering = view.state === "gathering";
  const title = isGathering && view.options.open ? "Scan to join" : "On your phone";
  const news = [stillOut(view), loners(view)].filter((part) => part !== null);
  const hasRoom = news.length < 2 && view.state !== "over";
  return hasRoom && invitation ? [...news, qrCode(title, invitation)] : news;
}

/** @param {NightView} view */
function stillOut(view) {
  const tables = view.state === "playing" ? (currentRound(view)?.tables ?? []) : [];
  const out = tables.filter(isStillOut);
  if (!out.length || out.length === tables.length) return null;
  const numbers = out.map(({ number }) => element("b", {}, `${number} `));
  const list =
    out.length > MOST_TABLES_NAMED
      ? paragraph(`${out.length} of ${tables.length}`)
      : element("p", { class: "cluster centred table-numbers" }, ...numbers);
  return element("section", {}, element("h3", {}, "Tables still out"), list);
}

/** @param {NightView} view */
function loners(view) {
  const counts = lonersByPlayer(view).map(({ id, loners }) => ({
    name: nameOf(id),
    count: loners,
  }));
  return leaders("Loners", counts);
}
