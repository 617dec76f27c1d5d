// The names that were found, each with a tick and whatever there is to say about it.

import { aside, button, element, lines, setAvailable } from "../../ui/dom.js";
import { disclosure } from "../../ui/forms.js";
import { counted, isolated, listed } from "../../ui/words.js";

/** @import { Entry, NameList } from "../../protocol/nights.js" */

/**
 * @typedef {object} Agreed
 * @property {string[]} names
 * @property {[number, number][]} pairs those who are listed together, as places in `names`
 */
/** @typedef {{entry: Entry, tick: HTMLInputElement, item: HTMLElement}} Row */

const MOST_NAMED = 4;

/**
 * @param {NameList} list
 * @param {{known: string[], hasPairs?: boolean}} purpose
 * @param {() => void} onChange
 * @returns {{elements: HTMLElement[], agreed: () => Agreed}}
 */
export function tickList({ entries }, { known, hasPairs }, onChange) {
  const taken = new Set(known.map((name) => name.toLowerCase()));
  const rows = entries.map((entry, place) => {
    const name = entry.name.toLowerCase();
    const isRepeat = entries.findIndex((other) => other.name.toLowerCase() === name) < place;
    const partner = hasPairs && entry.partner !== null && entries[entry.partner].name;
    const remarks = [
      // A partner's name explains a couple well enough.
      !(partner && entry.remark.startsWith("is from")) && entry.remark,
      partner && `plays with ${isolated(partner)}`,
      taken.has(name) && "is already listed; tick to add a second",
      isRepeat && entry.verdict === "player" && "is here twice; the second gets a number",
    ];
    const row = rowOf(entry, remarks);
    row.tick.checked = entry.verdict === "player" && !taken.has(name);
    row.tick.addEventListener("change", onChange);
    return row;
  });
  /** @param {Entry["verdict"]} verdict */
  const those = (verdict) => rows.filter(({ entry }) => entry.verdict === verdict);
  const [doubtful, leftOut] = [those("doubtful"), those("left out")];
  const absent = rows.filter(({ entry, tick }) => entry.cannot_come && tick.checked);
  const elements = [
    absent.length > 0 && absentNotice(absent, onChange),
    doubtful.length > 0 &&
      element(
        "div",
        { class: "notice" },
        "Tick any that is a person:",
        listOf("In doubt", doubtful),
      ),
    leftOut.length > 0 &&
      disclosure(`Left out: ${someOf(leftOut, 1, "other")}`, listOf("Left out", leftOut)),
    listOf("Names", those("player")),
  ];
  return { elements: elements.filter((each) => each !== false), agreed: () => agreedOf(rows) };
}

/**
 * @param {Entry} entry
 * @param {(string | false | undefined)[]} remarks
 * @returns {Row}
 */
function rowOf(entry, remarks) {
  const tick = element("input", { type: "checkbox" });
  const remark = remarks.filter(Boolean).join(" · ");
  const words = lines(element("bdi", {}, entry.name), remark && " ", remark && aside(remark));
  const tag = entry.cannot_come && element("span", { class: "tag bad" }, "Not coming");
  const item = element(
    "li",
    { class: "entry" },
    element("label", { class: "spread" }, tick, words, tag),
  );
  return { entry, tick, item };
}

/**
 * @param {string} label
 * @param {Row[]} rows
 */
function listOf(label, rows) {
  return element("ul", { class: "ticks", "aria-label": label }, ...rows.map(({ item }) => item));
}

/**
 * @param {Row[]} rows
 * @param {number} most
 * @param {string} noun for the rest
 */
function someOf(rows, most, noun) {
  const names = rows.slice(0, most).map(({ entry }) => isolated(entry.name));
  return listed(rows.length > most ? [...names, counted(rows.length - most, noun)] : names);
}

/**
 * @param {Row[]} absent
 * @param {() => void} onChange
 */
function absentNotice(absent, onChange) {
  const words = `${someOf(absent, MOST_NAMED, "other")} said that they cannot come.`;
  const untick = () => {
    for (const { tick } of absent) tick.checked = false;
    drawAction();
    onChange();
  };
  const action = button({}, untick);
  function drawAction() {
    const isAnyTicked = absent.some(({ tick }) => tick.checked);
    action.textContent = isAnyTicked ? "Untick them" : "Unticked";
    setAvailable(action, isAnyTicked);
  }
  drawAction();
  for (const { tick } of absent) tick.addEventListener("change", drawAction);
  return element("div", { class: "notice spread" }, lines(words), action);
}

/**
 * @param {Row[]} rows
 * @returns {Agreed}
 */
function agreedOf(rows) {
  const ticked = rows.filter(({ tick }) => tick.checked);
  /** @type {[number, number][]} */
  const pairs = ticked.map(({ entry }, place) => [
    place,
    entry.partner === null ? -1 : ticked.indexOf(rows[entry.partner]),
  ]);
  return {
    names: ticked.map(({ entry }) => entry.name),
    pairs: pairs.filter(([one, other]) => one < other),
  };
}
