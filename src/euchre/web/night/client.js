// The night at this page's address: following it, and sending it commands.

import { Feed } from "../feed/feed.js";
import { backoff, NoReplyError, request, sleep } from "../ui/api.js";
import { byId, setText } from "../ui/dom.js";
import { currentPath } from "../ui/navigation.js";

/** @import { Command, NightView } from "../protocol/nights.js" */

const STATUS_WORDS = {
  online: "",
  offline: "No connection. Trying again…",
  missing: "There is no night at this address. Ask the organiser for the link.",
};

/** The server takes each of these once, however often it is sent. */
const SAFE_TO_RESEND = ["enter", "mark", "unmark", "agree", "dispute"];
/** Long enough for a server to restart, or for one request to time out and be sent again. */
const RESEND_FOR_MS = 20_000;

/** The page's address is `n/{code}`, or lies below it. */
export const nightCode = currentPath().split("/")[1] ?? "";

const feed = feedOf(nightCode);
/** @type {NightView | undefined} */
let unabridged;

/**
 * Any night's feed. An online table follows its night to hear when the next round starts.
 * @param {string} code
 * @returns {Feed<NightView>}
 */
export function feedOf(code) {
  return new Feed(`api/nights/${code}`);
}

/**
 * Follows this page's night, and shows the state of the connection in `#connection`.
 * @param {(view: NightView) => void} onView never given a view older than the last
 * @param {() => void} [onConnect] called each time that the connection is made
 */
export function followNight(onView, onConnect) {
  feed.follow(onView, (status) => {
    setText(byId("connection"), STATUS_WORDS[status]);
    if (status === "online") onConnect?.();
  });
}

/** The newest view of this page's night. */
export function latestView() {
  return unabridged ?? feed.view;
}

/**
 * The page is given the resulting view before this returns. A score with no reply is sent again.
 * @param {Command} command
 * @returns {Promise<NightView>} a refusal is an Error whose message can be shown
 */
export async function send(command) {
  const giveUpAt = Date.now() + RESEND_FOR_MS;
  for (let failures = 0; ; failures++) {
    try {
      return await feed.send(command);
    } catch (error) {
      const mayResend = error instanceof NoReplyError && SAFE_TO_RESEND.includes(command.type);
      if (!mayResend || Date.now() > giveUpAt) throw error;
    }
    await sleep(backoff(failures));
  }
}

/** For a page that shows the night as it stands, and does not follow it. */
export async function fetchNight() {
  const view = await feed.fetch();
  // Before the night starts, only the organiser's feed has the plan of every round.
  if (view.you.organiser || view.state !== "gathering") return view;
  unabridged = await request("GET", `api/nights/${nightCode}`);
  return unabridged;
}

/** The server knows the address that other devices can reach, which this page's may not be. */
export function fetchInvitation() {
  return request("GET", `api/nights/${nightCode}/invitation`);
}
