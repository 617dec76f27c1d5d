// On a small screen a long message must not push the board out of sight, so table.css limits its
// room. While the words do not fit in that, they give way a step at a time, and at last scroll.

import { byId } from "../ui/dom.js";
import { onPreferences } from "../ui/player.js";
import { onUpdate } from "./state.js";

/** Classes of the page, which table.css explains. */
const STEPS = ["only-prompt", "smaller-words", "no-rules-line"];

const [camp, message] = [byId("camp"), byId("message")];
const overflows = () => message.scrollHeight > message.clientHeight + 1;
let fitted = "";

function fit() {
  camp.classList.remove(...STEPS);
  for (const step of STEPS) if (overflows()) camp.classList.add(step);
  // Words that scroll must be within the keyboard's reach.
  if (overflows()) message.tabIndex = 0;
  else message.removeAttribute("tabindex");
}

/** Measuring lays the page out, which is too slow to do at every update. */
function fitIfChanged() {
  const shown = [message.dataset.tone, message.textContent, byId("choices").textContent].join();
  if (shown !== fitted) fit();
  fitted = shown;
}

addEventListener("resize", fit);
onPreferences(fit);
onUpdate(fitIfChanged);
fitIfChanged();
