// The link by which a calendar subscribes to the club's dates.

import { request } from "../../ui/api.js";
import { showDialog } from "../../ui/dialog.js";
import { aside, buttonLink, element, paragraph } from "../../ui/dom.js";
import { linkField, whenLoaded } from "../../ui/forms.js";
import { clubCode } from "../client.js";

export function showCalendar() {
  async function load() {
    const { link, notice } = await request("GET", `api/clubs/${clubCode}/invitation`);
    const address = new URL(`../api/clubs/${clubCode}/calendar.ics`, link).href;
    return [
      ...(notice ? [element("p", { class: "notice" }, notice)] : []),
      paragraph("Subscribe once, and your calendar follows any change to the club’s dates."),
      buttonLink(address.replace(/^https?/, "webcal"), "Subscribe", "primary large"),
      linkField("Or paste this address into it", address),
      aside("Google Calendar takes it on its website, under Other calendars, From URL."),
    ];
  }
  showDialog({ title: "Add to your calendar", body: [whenLoaded(load)] });
}
