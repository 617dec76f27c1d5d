// The menu's entries at a table of friends.

import { refuse } from "../input/moves.js";
import { sendAboutGame } from "../table.js";
import { closeDialog, showDialog } from "../ui/dialog.js";
import { button, element } from "../ui/dom.js";
import { showPeople } from "./lobby.js";
import { ask, isHost, memberOf, OFFLINE } from "./members.js";
import { wayToNight } from "./night.js";
import { askForPrivateLink } from "./private-link.js";

/** @import { View } from "../protocol.js" */

/** @param {View} view */
export function menuEntries(view) {
  if (view.night) {
    const { title, round, table } = view.night;
    const place = element("p", {}, element("bdi", {}, title), `: round ${round}, table ${table}.`);
    return { first: [place, wayToNight(view.night)], last: [] };
  }
  const me = memberOf(view, view.me);
  const hasSeat = me && (me.seat !== null || me.reserved !== null);
  const isUnderWay = view.game?.over === false;
  return {
    first: [
      view.game && button({}, showPeople, "People and invitation"),
      me && button({}, askForPrivateLink, "Move to another device"),
    ],
    last: [
      hasSeat && button({}, isUnderWay ? confirmLeaving : closing(leaveSeat), "Leave my seat"),
      isHost(view) && isUnderWay && button({}, confirmAbandoning, "Abandon this game"),
      element("a", { class: "button", href: "./" }, "Back to my solo table"),
    ],
  };
}

function leaveSeat() {
  ask({ type: "sit", seat: null });
}

function confirmLeaving() {
  const words = "A computer player takes over, and you can stay and watch.";
  confirmFirst("Leave your seat?", words, "Leave my seat", leaveSeat);
}

function confirmAbandoning() {
  const words = "The game ends for everybody, and you all go back to choosing seats.";
  const abandon = () => sendAboutGame("abandon") || refuse(OFFLINE);
  confirmFirst("Abandon this game?", words, "Abandon it", abandon);
}

/**
 * @param {string} title
 * @param {string} words
 * @param {string} label
 * @param {() => void} deed
 */
function confirmFirst(title, words, label, deed) {
  const answers = element(
    "div",
    { class: "stack" },
    button({ class: "button primary" }, closing(deed), label),
    button({}, closeDialog, "Keep playing"),
  );
  showDialog({ name: "confirm", title, body: [element("p", {}, words), answers] });
}

/** @param {() => void} deed */
function closing(deed) {
  return () => {
    deed();
    closeDialog();
  };
}
