// A table to which a club has sent this member, where people come by the club and not by a link.

import { buttonLink } from "../../ui/dom.js";
import { currentPath, fromFragment } from "../../ui/navigation.js";
import { tryStorage } from "../../ui/player.js";

/** @import { View } from "../../protocol/table.js" */

const KEPT_AS = `euchre.club of ${currentPath()}`;

/** The club's code, if this tab came from it. Guests never learn it, as the table has none. */
const club = takeClub();

export const isFromClub = Boolean(club);

/** The code leaves the address at once, since people share a table's address with guests. */
function takeClub() {
  const given = fromFragment("club")?.match(/^\w+$/)?.[0];
  if (!given) return tryStorage(() => sessionStorage.getItem(KEPT_AS));
  history.replaceState(null, "", location.pathname + location.search);
  tryStorage(() => sessionStorage.setItem(KEPT_AS, given));
  return given;
}

/**
 * What the lobby says in place of the invitation, as a heading and paragraphs.
 * @param {View} view
 */
export function clubWelcome({ seats, can }) {
  if (seats.every(({ member }) => member !== null)) return ["The table is full"];
  const welcome = [
    "Looking for a game",
    "While you stay, members can join you from the club’s page.",
  ];
  const starting =
    "You need not wait. A latecomer takes a computer player’s seat at the next deal.";
  return can.new_game ? [...welcome, starting] : welcome;
}

export function clubLink() {
  return buttonLink(`c/${club}`, "Back to the club");
}
