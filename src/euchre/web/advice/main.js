// "Should I have called it?": each tap changes the address, and the page draws what that holds.

import { messageOf, request } from "../ui/api.js";
import { all, button, byId, element } from "../ui/dom.js";
import { siteHeader } from "../ui/header.js";
import { queryFor, stepBeingEdited } from "./address.js";
import { drawHand } from "./hand.js";
import { rulesField } from "./rules.js";
import { drawSetup } from "./setup.js";

/** @import { Change, Reading } from "./types.js" */

const trouble = element("p", { class: "error", role: "alert" });
const stage = element("div", {});
const rules = element("div", {});
/** @type {Reading | undefined} */
let reading;
/** Taps are taken in order, each on the result of the one before. */
let queue = Promise.resolve();

/** @param {string} query */
function read(query) {
  return /** @type {Promise<Reading>} */ (request("GET", `api/advice/position${query}`));
}

/** @type {Change} */
function change(changes, edit) {
  queue = queue.then(async () => {
    if (!reading) return;
    const account = { ...reading.account, ...changes };
    try {
      const next = await read(queryFor(account)).catch((error) => {
        if (!changes.rules) throw error;
        // Other rules may not allow what has happened, or the score.
        return read(queryFor({ ...account, actions: [], score: [0, 0] }));
      });
      const query = queryFor(next.account, edit);
      if (query !== location.search) history.pushState(null, "", query);
      draw(next);
    } catch (error) {
      trouble.textContent = messageOf(error);
      trouble.scrollIntoView({ block: "nearest" });
    }
  });
}

/** @param {Reading} next */
function draw(next) {
  const focused = document.activeElement?.getAttribute("data-key");
  const before = stage.dataset.step;
  reading = next;
  trouble.textContent = "";
  const setup = drawSetup(next, stepBeingEdited(), change);
  stage.dataset.step = setup?.step ?? `${next.account.actions.length}`;
  stage.replaceChildren(...(setup?.parts ?? drawHand(next, change)));
  showRules(next);
  if (before === undefined) return;
  const same = all("[data-key]").find((control) => control.dataset.key === focused);
  if (before === stage.dataset.step) same?.focus({ preventScroll: true });
  else {
    all("h2", stage)[0].focus({ preventScroll: true });
    stage.scrollIntoView();
  }
}

function load() {
  queue = queue.then(() => read(location.search).then(draw, refuse));
}

/** @param {unknown} error */
function refuse(error) {
  reading = undefined;
  trouble.textContent = messageOf(error);
  const afresh = element("a", { class: "button primary", href: "advice" }, "Start a new hand");
  const again = button({ class: "button" }, load, "Try again");
  stage.replaceChildren(element("div", { class: "actions" }, afresh, again));
  rules.hidden = true;
}

const showRules = rulesField(rules, (chosen) => change({ rules: chosen }, stepBeingEdited()));
siteHeader();
byId("page").append(trouble, stage, rules);
addEventListener("popstate", load);
load();
