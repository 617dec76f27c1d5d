// Ticking off a club's members as they arrive.

import { messageOf } from "../../ui/api.js";
import { button, byId, element, setText } from "../../ui/dom.js";
import { errorLine } from "../../ui/forms.js";
import { latestView, send } from "../client.js";
import { byName } from "../words.js";

/** @import { NightView, Player } from "../../protocol/nights.js" */

/** A longer list can be searched. */
const SHORT = 24;

/** @type {Map<Player["id"], boolean>} ticks that show at once, while the seating is planned */
const unanswered = new Map();
/** @type {Map<Player["id"], HTMLButtonElement>} kept, so that a quick second tap is never lost */
const ticks = new Map();
let sending = Promise.resolve();

const search = element("input", { type: "search", "aria-label": "Find a name", dir: "auto" });
search.placeholder = "Find a name";
search.addEventListener("input", () => drawArrivals(latestView()));
const everyone = button({ class: "link-button" }, tickEveryone, "Everyone is here");
const list = element("div", { class: "columns ticks", role: "group", "aria-label": "Who is here" });
const error = errorLine();
const heading = element("div", { class: "spread" }, element("h2", {}, "Who is here?"), everyone);
byId("arrivals").append(heading, search, error, list);

/** @param {NightView} view */
export function drawArrivals({ club, state, players }) {
  byId("arrivals").hidden = !club || state !== "gathering" || players.length === 0;
  if (byId("arrivals").hidden) return;
  search.hidden = players.length <= SHORT;
  const buttons = byName(players).map(tickFor);
  if (buttons.length !== list.children.length || buttons.some((it, n) => it !== list.children[n])) {
    list.replaceChildren(...buttons);
  }
  everyone.hidden = players.every(isHere);
}

/** @param {Player} player */
function tickFor(player) {
  const { id, name, guest } = player;
  const toggle = () => tick([id], made.getAttribute("aria-pressed") !== "true");
  /** @type {HTMLButtonElement} */
  const made = ticks.get(id) ?? button({ class: "tick", dir: "auto" }, toggle);
  ticks.set(id, made);
  setText(made, guest ? `${name} (guest)` : name);
  made.setAttribute("aria-pressed", String(isHere(player)));
  made.hidden = !name.toLowerCase().includes(search.value.trim().toLowerCase());
  return made;
}

/** @param {Player} player */
function isHere({ id, present }) {
  return unanswered.get(id) ?? present;
}

function tickEveryone() {
  tick(
    latestView().players.map(({ id }) => id),
    true,
  );
}

/**
 * @param {Player["id"][]} ids
 * @param {boolean} present
 */
function tick(ids, present) {
  for (const id of ids) unanswered.set(id, present);
  error.textContent = "";
  // Its request may have to wait, but the second half of a double tap must be shielded now.
  dispatchEvent(new Event("post"));
  drawArrivals(latestView());
  sending = sending.then(sendTicks);
}

/** Each change plans the seating again, so the ticks that are made meanwhile go together. */
async function sendTicks() {
  while (unanswered.size > 0) {
    const [present] = unanswered.values();
    const players = [...unanswered.keys()].filter((id) => unanswered.get(id) === present);
    await send({ type: "tick off", players, present }).catch((failure) => {
      error.textContent = messageOf(failure);
    });
    for (const id of players) if (unanswered.get(id) === present) unanswered.delete(id);
    drawArrivals(latestView());
  }
}

/** A round must wait for this, or it would start without those who were ticked last. */
export function ticksSent() {
  return sending;
}
