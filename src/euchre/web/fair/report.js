// One game's report: the verdict, whose randomness went in, and the deals as they should have been.

import { suitIcon } from "../art/cards.js";
import { button, element } from "../ui/dom.js";
import { cardName } from "../ui/words.js";
import { review } from "./review.js";
import { recall } from "./storage.js";
import { verdict } from "./words.js";

/** @import { Suit } from "../art/shapes.js" */
/** @import { Kept, Layout, Review } from "./types.js" */

const FROM_YOU = ["You", "On your left", "Your partner", "On your right"];

/**
 * It shows at once, and fills itself in when the proof comes.
 * @param {{table: string, game: number, solo?: boolean}} which
 * @param {boolean} open
 */
export function gameReport({ table, game, solo }, open) {
  const kept = recall(table, game);
  const title = element("strong", {}, "Checking…");
  const where = (kept?.solo ?? solo) ? `Solo game ${game}` : `Game ${game} at ${table}`;
  const caption = element("span", {}, kept ? `${where}, ${when(kept.time)}` : where);
  const summary = element("summary", {}, element("span", { class: "fair-label" }, title, caption));
  const report = element("details", { class: "fair-game" }, summary);
  report.open = open;

  /**
   * @param {{tone: string, title: string, sentences: string[]}} said
   * @param {HTMLElement[]} evidence
   */
  function show(said, evidence) {
    report.dataset.tone = said.tone;
    title.textContent = said.title;
    const sentences = said.sentences.map((sentence) => element("p", {}, sentence));
    report.append(element("div", { class: "fair-story" }, ...sentences, ...evidence));
  }

  review(table, game).then(
    (checked) => show(verdict(checked, kept), evidenceOf(checked, kept, `${table}-${game}`)),
    ({ message }) => {
      const sentences = ["This game's proof could not be had, so nothing is proved.", message];
      show({ tone: "partial", title: "Not checked", sentences }, []);
    },
  );
  return report;
}

/**
 * @param {Review} checked
 * @param {Kept | null} kept
 * @param {string} name of the game, for its file
 */
function evidenceOf(checked, kept, name) {
  const save = button({}, () => download({ ...checked.proof, kept }, name), "Save the proof");
  if (!checked.deals.length) return [save];
  const layouts = checked.deals.map((deal, index) => layout(deal, index + 1, checked, kept));
  const deals = element(
    "details",
    { class: "fair-fold" },
    element("summary", {}, "See the shuffled hands"),
    element("div", { class: "fair-deals" }, ...layouts),
  );
  return [contributors(checked, kept), deals, save];
}

/**
 * @param {Review} checked
 * @param {Kept | null} kept
 */
function contributors({ proof, strangers }, kept) {
  const names = proof.contributions.map((contribution) => {
    const name = element("bdi", {}, contribution.name);
    if (strangers.includes(contribution)) {
      return element("li", { class: "fair-stranger" }, name, " (not from this browser)");
    }
    return element("li", {}, kept?.values.includes(contribution.value) ? "This browser" : name);
  });
  return element(
    "div",
    { class: "fair-sources" },
    element("span", {}, "Randomness from"),
    element("ul", {}, element("li", {}, "The server"), ...names),
  );
}

/**
 * @param {Layout} deal
 * @param {number} hand
 * @param {Review} checked
 * @param {Kept | null} kept
 */
function layout({ dealer, hands, kitty, redeal }, hand, { faults, proof }, kept) {
  const sighting = kept?.seen.find((seen) => seen.hand === hand && seen.seat !== null);
  const you = sighting?.seat ?? (proof.solo ? 0 : null);
  const rows = FROM_YOU.flatMap((place, step) => {
    const seat = ((you ?? 0) + step) % 4;
    const who = you === null ? `Seat ${seat + 1}` : place;
    const notes = [seat === dealer && "dealer", seat === redeal && "redeal"];
    return row(who, notes.filter(Boolean).join(", "), hands[seat]);
  });
  const isWrong = faults.some((fault) => fault.hand === hand);
  return element(
    "section",
    { class: isWrong ? "fair-deal fair-wrong" : "fair-deal" },
    element("h3", {}, isWrong ? `Hand ${hand}, as it should have been` : `Hand ${hand}`),
    element("dl", {}, ...rows, ...row("Kitty", "up-card first", kitty)),
  );
}

/**
 * @param {string} who
 * @param {string} note
 * @param {string[]} cards
 */
function row(who, note, cards) {
  return [
    element("dt", {}, who, note && element("small", {}, ` ${note}`)),
    element("dd", {}, ...cards.map(smallCard)),
  ];
}

/** @param {string} card drawn as its corner alone, which stays legible at this size */
function smallCard(card) {
  const [rank, suit] = card;
  const classes = suit ? `fair-card art-${suit}` : "fair-card";
  const attributes = { class: classes, role: "img", "aria-label": cardName(card) };
  const icon = suit ? suitIcon(/** @type {Suit} */ (suit)) : element("span", {}, "★");
  return element("span", { ...attributes, "data-dealt": card }, rank === "T" ? "10" : rank, icon);
}

/** @param {number} time */
function when(time) {
  return new Date(time).toLocaleString(undefined, {
    month: "short",
    day: "numeric",
    hour: "numeric",
    minute: "2-digit",
  });
}

/**
 * @param {object} proof
 * @param {string} name
 */
function download(proof, name) {
  const file = new Blob([`${JSON.stringify(proof, null, 1)}\n`], { type: "application/json" });
  const href = URL.createObjectURL(file);
  element("a", { href, download: `euchre-proof-${name}.json` }).click();
  // Safari reads the file only once the person has agreed to save it.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
