// The column beside the slides: the tables still out, the loners, and the way to join.

import { element, paragraph } from "../../ui/dom.js";
import { currentRound, isStillOut } from "../rounds.js";
import { lonersByPlayer } from "../standings.js";
import { nameOf } from "../words.js";

/** @import { Invitation } from "../../protocol/http.js" */
/** @import { NightView } from "../../protocol/nights.js" */

const MOST_TABLES_NAMED = 10;
const MOST_LONER_MAKERS = 5;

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
  const makers = lonersByPlayer(view)
    .filter(({ loners }) => loners > 0)
    .sort((one, other) => other.loners - one.loners);
  if (!makers.length) return null;
  const lines = makers
    .slice(0, MOST_LONER_MAKERS)
    .map(({ id, loners }) =>
      element(
        "p",
        { class: "spread entry loner-count" },
        element("span", {}, `${nameOf(id)} `),
        element("b", {}, String(loners)),
      ),
    );
  const rest = makers.length - lines.length;
  const more = rest > 0 && paragraph(`and ${rest} more`);
  return element("section", {}, element("h3", {}, "Loners"), ...lines, more);
}

/**
 * @param {string} title
 * @param {Invitation} invitation
 */
function qrCode(title, { link, qr }) {
  const { host, pathname } = new URL(link);
  return element(
    "section",
    { class: "invitation" },
    element("h3", {}, title),
    element("img", { src: qr, alt: "QR code of the night's link" }),
    element(
      "p",
      { translate: "no" },
      host,
      element("wbr", {}),
      element("span", { class: "path" }, pathname),
    ),
  );
}
