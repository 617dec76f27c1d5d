// The club at this page's address: following it, and sending it commands.

import { Feed } from "../feed/feed.js";
import { byId, setText } from "../ui/dom.js";
import { currentPath } from "../ui/navigation.js";

/** @import { ClubCommand, ClubView } from "../protocol/clubs.js" */

const STATUS_WORDS = {
  online: "",
  offline: "No connection. Trying again…",
  missing: "There is no club at this address. Ask an organiser for the link.",
};

/** The page's address is `c/{code}`, or lies below it. */
export const clubCode = currentPath().split("/")[1] ?? "";

/** @type {Feed<ClubView>} */
const feed = new Feed(`api/clubs/${clubCode}`);

/**
 * Follows this page's club, and shows the state of the connection in `#connection`.
 * @param {(view: ClubView) => void} onView never given a view older than the last
 */
export function followClub(onView) {
  feed.follow(onView, (status) => setText(byId("connection"), STATUS_WORDS[status]));
}

/** The newest view of this page's club. */
export function latestView() {
  return feed.view;
}

/**
 * The page is given the resulting view before this returns.
 * @param {ClubCommand} command
 * @returns {Promise<ClubView>} a refusal is an Error whose message can be shown
 */
export function send(command) {
  return feed.send(command);
}

/** The secret that follows the # in a private or a personal link, or "". */
export function keyInAddress() {
  return location.hash.match(/[\w-]{20,}/)?.[0] ?? "";
}
