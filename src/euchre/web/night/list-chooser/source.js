// Says where in a file the names came from, and offers its other sheets and columns.

import { aside, button, element, lines } from "../../ui/dom.js";
import { disclosure, dropdown, field } from "../../ui/forms.js";
import { listed } from "../../ui/words.js";

/** @import { Column, NameList } from "../../protocol/nights.js" */

/**
 * @typedef {object} Choice
 * @property {string[][]} [columns] for each person in a row, the letters of their name's columns
 * @property {string} [sheet]
 * @property {string} [encoding]
 */
/** @typedef {(change: Choice) => void} Choose */

const ENCODINGS = [
  ["cp1252", "Western, from Windows"],
  ["mac_roman", "Western, from a Mac"],
  ["utf_8", "Unicode, UTF-8"],
  ["utf_16_le", "Unicode, UTF-16LE"],
  ["utf_16_be", "Unicode, UTF-16BE"],
  ["cp850", "Western, from MS-DOS"],
  ["cp1250", "Central European"],
  ["cp1251", "Cyrillic"],
  ["gb18030", "Chinese"],
  ["cp932", "Japanese"],
  ["cp949", "Korean"],
];

/**
 * @param {NameList} list
 * @param {boolean} isOpen whether the organiser has already opened the controls
 * @param {Choose} choose
 * @returns {HTMLElement[]}
 */
export function sourceControls(list, isOpen, choose) {
  if (list.unclear === "sheet") return askForSheet(list, choose);
  if (list.chosen.length === 0) return askForColumn(list, choose);
  const parts = [];
  if (list.unclear === "column") {
    parts.push(element("p", { class: "notice" }, "Are these the right columns?"));
  }
  if (list.columns.length > 1 || list.sheets.length > 1 || list.columns[0].heading) {
    const fields = [sheetField(list, choose), ...columnFields(list, choose)];
    const source = disclosure(origin(list), ...fields);
    source.querySelector("summary")?.append(" ", element("u", { class: "aside" }, "Change"));
    source.classList.add("list-source");
    source.open = isOpen || list.unclear === "column";
    parts.push(source);
  }
  return parts;
}

/**
 * @param {NameList} list
 * @param {Choose} choose
 */
export function encodingField({ encoding }, choose) {
  if (!encoding) return [];
  const change = (/** @type {string} */ chosen) => choose({ encoding: chosen });
  const select = dropdown({ "data-key": "encoding" }, ENCODINGS, encoding, change);
  return [field("Wrong accents? Read the file as", select)];
}

/**
 * @param {NameList} list
 * @param {Choose} choose
 */
function askForSheet({ sheets }, choose) {
  const options = sheets.map((sheet) => option(sheet, "", () => choose({ sheet })));
  return [element("h3", {}, "Which sheet has the names?"), ...options];
}

/**
 * @param {NameList} list
 * @param {Choose} choose
 */
function askForColumn(list, choose) {
  /** @param {Column[]} columns one for each person in a row */
  const take = (columns) => () =>
    choose({ sheet: list.sheet ?? undefined, columns: columns.map(({ letter }) => [letter]) });
  const options = list.columns.map((column) =>
    option(titleOf(column), column.examples.join(", "), take([column])),
  );
  if (list.columns.length === 2) {
    options.push(option("Both", "Each row has two people", take(list.columns)));
  }
  const sheet = sheetField(list, choose);
  return [element("h3", {}, "Which column has the names?"), ...options, ...(sheet ? [sheet] : [])];
}

/**
 * @param {string} title
 * @param {string} note
 * @param {() => void} onPress
 */
function option(title, note, onPress) {
  const words = lines(element("b", {}, title), " ", aside(note));
  return button({ class: "panel spread leads-on list-option" }, onPress, words);
}

/** @param {Column} column */
function titleOf({ heading, letter }) {
  return heading || `Column ${letter}`;
}

/** @param {NameList} list */
function origin({ chosen, columns, sheet, sheets }) {
  const names = chosen.flat().map((letter) => {
    const heading = columns.find((column) => column.letter === letter)?.heading;
    return heading ? `“${heading}”` : letter;
  });
  const ofSheet = sheets.length > 1 ? ` of the sheet “${sheet}”` : "";
  return `From ${names.length > 1 ? "columns" : "column"} ${listed(names)}${ofSheet}`;
}

/**
 * @param {NameList} list
 * @param {Choose} choose
 */
function sheetField({ sheet, sheets }, choose) {
  if (sheets.length < 2) return null;
  const options = sheets.map((name) => [name, name]);
  const change = (/** @type {string} */ name) => choose({ sheet: name, columns: [] });
  return field("Sheet", dropdown({ "data-key": "sheet" }, options, sheet ?? "", change));
}

/**
 * @param {NameList} list
 * @param {Choose} choose
 */
function columnFields({ chosen, columns, sheet }, choose) {
  const [own, ...others] = chosen;
  const [first, last = ""] = own;
  const options = columns.map((each) => [each.letter, `${titleOf(each)}: ${each.examples[0]}…`]);
  const optional = [["", "None"], ...options.filter(([letter]) => letter !== first)];
  /**
   * @param {string} label
   * @param {string[][]} offered
   * @param {string} value
   * @param {(letter: string) => string[][]} columnsWith
   */
  const columnField = (label, offered, value, columnsWith) => {
    const change = (/** @type {string} */ letter) => {
      const groups = columnsWith(letter).map((letters) => letters.filter(Boolean));
      choose({ sheet: sheet ?? undefined, columns: groups.filter(({ length }) => length > 0) });
    };
    return field(label, dropdown({ "data-key": label }, offered, value, change));
  };
  const names = columnField("Column of names", options, first, (letter) => [[letter]]);
  if (columns.length < 2) return [names];
  const second = others[0]?.[0] ?? "";
  return [
    names,
    element(
      "div",
      { class: "pairs" },
      columnField("Last names", optional, last, (letter) => [[first, letter], ...others]),
      columnField("Partners", optional, second, (letter) => [own, [letter]]),
    ),
  ];
}
