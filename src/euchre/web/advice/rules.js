// The rules of the game in question: a preset in one tap, or each house rule by itself.

import { rulesEditor } from "../rules/editor.js";
import { request } from "../ui/api.js";
import { element } from "../ui/dom.js";

/** @import { Field } from "../ui/forms.js" */
/** @import { Rules } from "../protocol.js" */
/** @import { Reading } from "./types.js" */

/**
 * @param {HTMLElement} parent
 * @param {(rules: Rules) => void} choose
 * @returns {(reading: Reading) => void} shows the rules in force
 */
export function rulesField(parent, choose) {
  const summary = element("summary", {});
  const body = element("div", {});
  parent.append(element("details", { class: "fold" }, summary, body));
  /** @type {Rules} as last chosen, which may be ahead of the reading */
  let rules = {};
  /** @type {Field | undefined} */
  let editor;

  request("GET", "api/player").then(
    ({ catalogue, preferences }) => {
      editor = rulesEditor({
        catalogue,
        own: () => preferences.presets,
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
    rules = reading.every_rule;
    parent.hidden = false;
    summary.textContent = `Rules: ${reading.rule_names.join(" · ")}`;
    editor?.refresh();
  };
}
