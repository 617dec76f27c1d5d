// "Should I have called it?": each tap changes the address, and the page draws what that holds.

import { rulesEditor } from "../rules/editor.js";
import { messageOf, request } from "../ui/api.js";
import { all, button, byId, element } from "../ui/dom.js";
import { siteHeader } from "../ui/header.js";
import { loadPlayer, player } from "../ui/player.js";
import { queryFor, stepBeingEdited } from "./address.js";
import { drawHand } from "./hand.js";
import { drawSetup } from "./setup.js";

/** @import { Rules } from "../protocol/table.js" */
/** @import { Field } from "../ui/forms.js" */
/** @import { Reading } from "../protocol/advice.js" */
/** @import { Change } from "./address.js" */

const errorMessage = element("p", { class: "error", role: "alert" });
const currentStep = element("div", {});
const rules = element("div", {});
/** @type {Reading | undefined} */
let reading;
/** Taps are taken in order, each on the result of the one before. */
let queue = Promise.resolve();

/** @param {string} query */
function read(query) {
  return request("GET", `api/advice/position${query}`);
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
      errorMessage.textContent = messageOf(error);
      errorMessage.scrollIntoView({ block: "nearest" });
    }
  });
}

/** @param {Reading} next */
function draw(next) {
  const focused = document.activeElement?.getAttribute("data-key");
  const before = currentStep.dataset.step;
  reading = next;
  errorMessage.textContent = "";
  const setup = drawSetup(next, stepBeingEdited(), change);
  currentStep.dataset.step = setup?.step ?? `${next.account.actions.length}`;
  currentStep.replaceChildren(...(setup?.parts ?? drawHand(next, change)));
  showRules(next);
  if (before === undefined) return;
  const same = all("[data-key]").find((control) => control.dataset.key === focused);
  if (before === currentStep.dataset.step) same?.focus({ preventScroll: true });
  else {
    all("h2", currentStep)[0].focus({ preventScroll: true });
    currentStep.scrollIntoView();
  }
}

function load() {
  queue = queue.then(() => read(location.search).then(draw, showFailure));
}

/** @param {unknown} error */
function showFailure(error) {
  reading = undefined;
  errorMessage.textContent = messageOf(error);
  const afresh = element("a", { class: "button primary", href: "advice" }, "Start a new hand");
  const again = button({ class: "button" }, load, "Try again");
  currentStep.replaceChildren(element("div", { class: "actions" }, afresh, again));
  rules.hidden = true;
}

/**
 * The rules of the game in question: a preset in one tap, or each house rule by itself.
 * @param {HTMLElement} parent
 * @param {(rules: Partial<Rules>) => void} choose
 * @returns {(reading: Reading) => void} shows the rules in force
 */
function rulesField(parent, choose) {
  const summary = element("summary", {});
  const body = element("div", {});
  parent.append(element("details", { class: "disclosure" }, summary, body));
  /** @type {Partial<Rules>} as last chosen, which may be ahead of the reading */
  let rules = {};
  /** @type {Field | undefined} */
  let editor;

  loadPlayer().then(
    () => {
      editor = rulesEditor({
        catalogue: player.catalogue,
        own: () => player.preferences.presets,
        read: () => rules,
        write(chosen) {
          rules = chosen;
          choose(chosen);
        },
        lengths: ["target"],
      });
      body.replaceChildren(editor.element);
    },
    (error) => body.replaceChildren(error.message),
  );
  return (reading) => {
    rules = { ...reading.every_rule };
    parent.hidden = false;
    summary.textContent = `Rules: ${reading.rule_names.join(" · ")}`;
    editor?.refresh();
  };
}

const showRules = rulesField(rules, (chosen) => change({ rules: chosen }, stepBeingEdited()));
siteHeader();
byId("page").append(errorMessage, currentStep, rules);
addEventListener("popstate", load);
load();
