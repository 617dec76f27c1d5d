// One member's page: their form, their rating, their partners and their nights.

import { messageOf, request } from "../../ui/api.js";
import { button, byId, element, fill, setText, table } from "../../ui/dom.js";
import { disclosure } from "../../ui/forms.js";
import { siteHeader } from "../../ui/header.js";
import { currentPath } from "../../ui/navigation.js";
import { counted, figure, formatDay, unbroken } from "../../ui/words.js";
import { clubCode, followClub } from "../client.js";
import { loadRatings, ownRating } from "../ratings.js";
import { memberLink } from "../standings.js";
import { ordinal } from "../words.js";
import { formPlot } from "./form.js";

/** @import { ClubView, MemberNight, MemberView, PartnerRecord } from "../../protocol/clubs.js" */

const PARTNERS_AT_FIRST = 8;

/** The page's address is `c/{code}/m/{member}`. */
const named = currentPath().split("/")[3];
let latest = 0;

/** @param {ClubView} view */
async function load(view) {
  latest = view.number;
  setText(byId("club-name"), view.name);
  try {
    const career = await request("GET", `api/clubs/${clubCode}/members/${named}`);
    if (view.number === latest) draw(view, career);
  } catch (error) {
    // They may just have been erased, so nothing of theirs is left on show.
    document.title = "Club member · Sugarbush Euchre";
    setText(byId("title"), "Club member");
    setText(byId("subtitle"), "");
    setText(byId("error"), messageOf(error));
    byId("career").hidden = true;
  }
}

/**
 * @param {ClubView} view
 * @param {MemberView} career
 */
function draw({ name: club, seasons }, { member, name, nights, partners }) {
  document.title = `${name} · ${club}`;
  setText(byId("title"), name);
  setText(byId("subtitle"), facts(nights));
  setText(byId("error"), "");
  byId("career").hidden = nights.length === 0;
  if (nights.length === 0) return;
  fill(byId("form"), nights, () => formPlot(nights));
  fill(byId("partners"), partners, () => partnersTable(partners));
  fill(byId("nights"), [nights, seasons], () =>
    [...seasons].reverse().map((season) => {
      const own = nights.filter((night) => night.season === season.number);
      if (own.length === 0) return null;
      const crown = season.champions.some((each) => each.member === member) ? " · Champion" : "";
      const title = `${season.name}: ${own.length} of ${counted(season.nights, "night")}${crown}`;
      const part = disclosure(title, nightsTable(own));
      part.open = season.number === nights[0].season;
      return part;
    }),
  );
  loadRatings(byId("rating"), (ratings) => ownRating(ratings, member));
}

/** @param {MemberNight[]} nights */
function facts(nights) {
  if (nights.length === 0) return "No finished night yet";
  const won = nights.filter(({ place }) => place === 1).length;
  const loners = nights.reduce((sum, night) => sum + night.loners, 0);
  const parts = [counted(nights.length, "night"), won && `${won} won`, counted(loners, "loner")];
  return parts.flatMap((part) => (part ? unbroken(part) : [])).join("\u00a0· ");
}

/** @param {PartnerRecord[]} partners */
function partnersTable(partners) {
  const rows = partners.map(({ member, name, won, tied, lost }) => [
    member === null ? name : memberLink(member, name),
    ...[won, tied, lost].map(String),
  ]);
  const made = table("figures", ["Partner", "Won", "Tied", "Lost"], rows);
  const rest = [...made.tBodies[0].rows].slice(PARTNERS_AT_FIRST);
  if (rest.length <= 2) return [made];
  for (const row of rest) row.hidden = true;
  function showAll() {
    for (const row of rest) row.hidden = false;
    rest[0].querySelector("a")?.focus({ preventScroll: true });
    more.remove();
  }
  const more = button({}, showAll, `Show all ${partners.length}`);
  return [made, more];
}

/** @param {MemberNight[]} nights */
function nightsTable(nights) {
  const rows = nights.map(({ code, time, expired, place, players, total, loners }) => [
    expired ? formatDay(time) : element("a", { href: `n/${code}` }, formatDay(time)),
    element("span", {}, ordinal(place), element("small", {}, ` ${unbroken(`${players} played`)}`)),
    loners ? String(loners) : "–",
    figure(total),
  ]);
  return table("figures", ["Night", "Place", "Loners", "Points"], rows);
}

siteHeader({ href: `c/${clubCode}`, place: "the club" });
followClub(load);
