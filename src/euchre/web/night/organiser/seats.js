// Replacing a player in a round that has begun, or swapping two.

import { showDialog } from "../../ui/dialog.js";
import { button, element, paragraph } from "../../ui/dom.js";
import { actionForm, disclosure, dropdown, field, switchField } from "../../ui/forms.js";
import { latestView, send } from "../client.js";
import { begunRounds, placeOf } from "../rounds.js";
import { byName, nameOf, roundTitle, roundWords } from "../words.js";

/** @import { NightView, Player, Round } from "../../protocol/nights.js" */

const CHOOSE = ["", "Choose…"];
const NEWCOMER = "new";
const NOBODY = "nobody";

/**
 * Asks whose place is to change.
 * @param {Round} round
 */
export function showWhoseSeat(round) {
  const inRound = byName(latestView().players).filter(({ id }) => whereIs(round, id));
  const who = dropdown({ required: "" }, [CHOOSE, ...inRound.map(optionIn(round))], "");
  const next = () => showSeat(round.number, Number(who.value));
  const body = [actionForm("Next", next, { fields: [field("Who has gone, or is moving?", who)] })];
  showDialog({ title: roundTitle(round), body });
}

/**
 * @param {number} round
 * @param {Player["id"]} id
 * @param {string} [label]
 */
export function seatButton(round, id, label = nameOf(id)) {
  return button({}, () => showSeat(round, id), label);
}

/**
 * @param {number} number
 * @param {Player["id"]} id
 */
function showSeat(number, id) {
  const view = latestView();
  const round = view.rounds[number - 1];
  const close = () => dialog.close();
  const body = [replaceForm(view, round, id, close), swapForm(view, round, id, close)];
  const dialog = showDialog({ title: `${nameOf(id)}, ${roundWords(round)}`, body });
}

/**
 * @param {NightView} view
 * @param {Round} round
 * @param {Player["id"]} id
 * @param {() => void} done
 */
function replaceForm(view, round, id, done) {
  const isOpen = canBeTaken(view, round, id);
  const inOrder = round.stage ? byStanding(view) : byName(view.players);
  const free = inOrder.filter((each) => !placeOf(round, each.id));
  const who = dropdown(
    { required: "" },
    [
      CHOOSE,
      ...free.map(optionIn(round)),
      ...(view.state === "over" ? [] : [[NEWCOMER, "Somebody new…"]]),
      [NOBODY, "A stand-in, who scores nothing"],
    ],
    isOpen ? "" : NOBODY,
    askForName,
  );
  const name = element("input", { type: "text", dir: "auto", required: "" });
  const nameField = field("Their name", name);
  function askForName() {
    nameField.hidden = name.disabled = who.value !== NEWCOMER;
  }
  askForName();

  const isLatest = view.state === "playing" && round === begunRounds(view).at(-1);
  const mayLeave = isLatest && view.players.some((each) => each.id === id && each.present);
  let hasLeft = mayLeave;
  const leaving = switchField({
    name: "Mark as away",
    sentence: "For the rounds to come.",
    read: () => hasLeft,
    write(on) {
      hasLeft = on;
    },
  });

  /** @type {Player["id"] | undefined} Kept, so that a second try does not add them twice. */
  let added;
  async function chosen() {
    if (who.value !== NEWCOMER) return who.value === NOBODY ? null : Number(who.value);
    added ??= (await send({ type: "add", names: [name.value] })).players.at(-1)?.id;
    return added ?? null;
  }
  async function replace() {
    await send({ type: "replace", round: round.number, player: id, substitute: await chosen() });
    if (hasLeft) await send({ type: "presence", player: id, present: false });
    done();
  }
  const outcome = round.stage
    ? "They are listed by their standing. Whoever takes the seat goes on if the pair wins."
    : "The seat’s points for the whole round go to them.";
  const fields = [
    isOpen
      ? field("Who plays instead?", who, outcome)
      : paragraph(`${nameOf(id)} will score nothing for this round.`),
    nameField,
    mayLeave && leaving.element,
  ];
  return actionForm(isOpen ? "Replace" : "Take out of the round", replace, { fields });
}

/**
 * @param {NightView} view
 * @param {Round} round
 * @param {Player["id"]} id
 * @param {() => void} done
 */
function swapForm(view, round, id, done) {
  /** @param {Player["id"]} each */
  const canMove = (each) => round.byes.includes(each) || canBeTaken(view, round, each);
  const others = byName(view.players).filter(
    (each) => each.id !== id && canMove(each.id) && (placeOf(round, id) || placeOf(round, each.id)),
  );
  // At a duplicate night, any other seat's cards have been seen from one side or another.
  const isDuplicate = view.options.play === "duplicate" && !round.stage;
  if (isDuplicate || !canMove(id) || others.length === 0) return null;
  const other = dropdown({ required: "" }, [CHOOSE, ...others.map(optionIn(round))], "");
  const swap = () =>
    send({ type: "swap", round: round.number, players: [id, Number(other.value)] }).then(done);
  const fields = [field(`${nameOf(id)} changes places with`, other)];
  return disclosure("Swap with another player", actionForm("Swap them", swap, { fields }));
}

/** @param {NightView} view */
function byStanding({ standings, players }) {
  const order = standings.flatMap((row) => row.players);
  return [...players].sort((a, b) => order.indexOf(a.id) - order.indexOf(b.id));
}

/**
 * Whether somebody else can have this player's seat. A live table that has finished is closed.
 * @param {NightView} view
 * @param {Round} round
 * @param {Player["id"]} id
 */
function canBeTaken({ options }, round, id) {
  const place = placeOf(round, id);
  return place !== null && (options.play === "cards" || place.table.state === "playing");
}

/**
 * @param {Round} round
 * @param {Player["id"]} id
 * @returns {string} nothing if they are not in the round
 */
function whereIs(round, id) {
  const place = placeOf(round, id);
  return place ? `table ${place.table.number}` : round.byes.includes(id) ? "sitting out" : "";
}

/** @type {(round: Round) => (player: Player) => string[]} */
const optionIn =
  (round) =>
  ({ id, present }) => {
    const note = whereIs(round, id) || (present ? "" : "away");
    return [String(id), note ? `${nameOf(id)} (${note})` : nameOf(id)];
  };
