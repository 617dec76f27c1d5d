// Starting a club, and the clubs that this browser knows. The page of nights shows both.

import { request } from "../ui/api.js";
import { showDialog } from "../ui/dialog.js";
import { aside, element, paragraph } from "../ui/dom.js";
import { actionForm, field } from "../ui/forms.js";
import { counted } from "../ui/words.js";

export function showNewClub() {
  const typing = { type: "text", dir: "auto", required: "", autocapitalize: "words" };
  const name = element("input", { ...typing, maxlength: "80", placeholder: "Tuesday Euchre" });
  const organiser = element("input", { ...typing, maxlength: "60", autocomplete: "given-name" });
  async function create() {
    const wanted = { name: name.value, organiser: organiser.value };
    const { club, key } = await request("POST", "api/clubs", wanted);
    location.assign(`c/${club}/run#${key}`);
  }
  const fields = [
    field("Name of the club", name),
    field("Your name", organiser, "Only the other organisers see it."),
  ];
  const body = [
    paragraph("One lasting link for a season of nights."),
    actionForm("Create the club", create, { fields }),
  ];
  showDialog({ title: "Start a club", body });
  name.focus();
}

/** A link to each of this browser's clubs. */
export async function yourClubs() {
  const { clubs } = await request("GET", "api/clubs");
  return clubs.map(({ code, name, organiser, members }) =>
    element(
      "a",
      { class: "panel cluster spread", href: `c/${code}${organiser ? "/run" : ""}` },
      element("b", { dir: "auto" }, name),
      aside(`${organiser ? "Organiser" : "Member"} · ${counted(members, "member")}`),
    ),
  );
}
