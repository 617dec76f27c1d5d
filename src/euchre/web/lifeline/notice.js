// A strip across the foot of the screen, above any dialog.

// Its look is set here, as a stylesheet would either delay the first hand or be out of reach.
const LOOK = `
  position: fixed; inset: auto 0 0; z-index: 100; box-sizing: border-box; width: auto; margin: 0;
  padding: 0.5rem 1rem; border: 0; border-top: 2px solid #f5b942; background: #9c3418;
  color: #fdf4de; font: 600 1rem / 1.25 "Segoe UI", Roboto, "Helvetica Neue", Arial, sans-serif;
  text-align: center; pointer-events: none; box-shadow: 0 0 0.8rem #0008;`;

const strip = document.createElement("p");
strip.id = "lifeline";
strip.popover = "manual";
strip.style.cssText = LOOK;
strip.setAttribute("role", "alert");

/** @param {string} words none takes the strip away */
export function showNotice(words) {
  if (strip.textContent === words) return;
  strip.textContent = words;
  strip.remove();
  if (!words) return;
  document.body.append(strip);
  strip.showPopover?.();
}
