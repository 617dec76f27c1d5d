// Saying which of a night's players are members, for its guests or for a night that is brought in.

import { byName } from "../../night/words.js";
import { request } from "../../ui/api.js";
import { showDialog } from "../../ui/dialog.js";
import { aside, element, paragraph } from "../../ui/dom.js";
import { actionForm, disclosure, dropdown, whenLoaded } from "../../ui/forms.js";
import { formatDay, isolated } from "../../ui/words.js";
import { clubCode, latestView, send } from "../client.js";

/** @import { NightPlayer, NightPlayers } from "../../protocol/clubs.js" */

const [GUEST, NEW] = ["guest", "new"];

/** @param {string} code of a night */
export function showMatching(code) {
  const load = async () =>
    form(await request("GET", `api/clubs/${clubCode}/nights/${code}`), dialog.close);
  const dialog = showDialog({ title: "Who is who?", body: [whenLoaded(load)] });
}

/**
 * @param {NightPlayers} night
 * @param {() => void} done
 */
function form({ night, title, time, is_new, players }, done) {
  const rows = byName(players).map((player) => ({ player, ...rowFor(player, is_new) }));
  const unknown = rows.filter(({ player }) => player.member === null);
  const known = rows.filter(({ player }) => player.member !== null);
  function save() {
    const matches = rows
      .filter(({ player, select }) => ![GUEST, String(player.member)].includes(select.value))
      .map(({ player, select }) => ({
        player: player.id,
        member: select.value === NEW ? null : Number(select.value),
      }));
    return send({ type: "enrol", night, matches }).then(done);
  }
  const fields = [
    ...unknown.map(({ label }) => label),
    known.length > 0 &&
      disclosure("Those who played as members", ...known.map(({ label }) => label)),
  ];
  const words = is_new
    ? `Check each name from ${isolated(title)}, ${formatDay(time)}.`
    : `A guest who is made a member keeps their result from ${formatDay(time)}.`;
  return [
    paragraph(words),
    actionForm(is_new ? "Bring the night in" : "Save", save, { fields }),
    ...(is_new ? [aside("From then on only this club’s organisers can change that night.")] : []),
  ];
}

/**
 * @param {NightPlayer} player
 * @param {boolean} isNew
 */
function rowFor({ name, member, likely }, isNew) {
  const members = byName(latestView().members).map((each) => [String(each.id), each.name]);
  const others = [
    [GUEST, "A guest"],
    [NEW, "A new member"],
  ];
  const options = member === null ? [...others, ...members] : members;
  const select = dropdown({}, options, String(member ?? likely ?? (isNew ? NEW : GUEST)));
  const label = element("label", { class: "match entry" }, element("bdi", {}, name), select);
  return { select, label };
}
