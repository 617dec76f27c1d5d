// The form controls of Settings and of the rules editor. Each can be told to show the current value again.

import { element } from "./dom.js";

/** @typedef {{element: HTMLElement, refresh: () => void}} Field */

/**
 * @param {{name: string, sentence: string, read: () => boolean, write: (on: boolean) => void}} spec
 * @returns {Field}
 */
export function switchField({ name, sentence, read, write }) {
  const input = element("input", { type: "checkbox" });
  input.addEventListener("change", () => write(input.checked));
  const words = element("span", {}, element("b", {}, name), " ", element("span", {}, sentence));
  return {
    element: element("label", { class: "switch" }, words, input),
    refresh() {
      input.checked = read();
    },
  };
}

/**
 * @template Value
 * @param {object} spec
 * @param {string} spec.name
 * @param {{value: Value, label: string, sentence?: string}[]} spec.options
 * @param {() => Value} spec.read
 * @param {(value: Value) => void} spec.write
 * @returns {Field}
 */
export function choiceField({ name, options, read, write }) {
  const inputs = options.map(({ value }) => {
    const input = element("input", { type: "radio", name });
    input.addEventListener("change", () => write(value));
    return input;
  });
  const labels = options.map(({ label }, index) => element("label", {}, inputs[index], label));
  const note = element("p", {});
  const segments = element("div", { class: "segments" }, ...labels);
  return {
    element: element("fieldset", { class: "one-of" }, element("legend", {}, name), segments, note),
    refresh() {
      const chosen = options.findIndex(({ value }) => value === read());
      for (const [index, input] of inputs.entries()) input.checked = index === chosen;
      note.textContent = options[chosen]?.sentence ?? "";
    },
  };
}
