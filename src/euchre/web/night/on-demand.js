// Code that a page fetches only once it is needed, so that the page loads sooner in a hall.

import { messageOf } from "../ui/api.js";
import { checkServer, reloadWhenOnline } from "../ui/connection-watch.js";
import { byId, setText } from "../ui/dom.js";

/**
 * Waits for a module, and for its styles if it exports `stylesLoaded`. A browser remembers a
 * failed import, so only a reload can mend one.
 * @template {object} Module
 * @param {Promise<Module>} importing
 * @returns {Promise<Module>} a failure is an Error whose message can be shown
 */
async function loaded(importing) {
  try {
    const code = await importing;
    if ("stylesLoaded" in code) await code.stylesLoaded;
    return code;
  } catch {
    throw new Error("Part of this page did not arrive. Please reload it.");
  }
}

/**
 * Code that a tap has asked for. Reloading for it cannot go on for ever, as that takes another tap.
 * @type {typeof loaded}
 */
export const loadedOnTap = (importing) =>
  loaded(importing).catch(async () => {
    reloadWhenOnline();
    if (await checkServer()) location.reload();
    throw new Error("The game's server cannot be reached. Try again in a moment.");
  });

/**
 * Code that the night has come to need, for a page that is drawn without waiting for it.
 * @template {object} Module
 * @param {() => Promise<Module>} load
 * @param {() => void} redraw is called once the code has come
 * @returns {() => Module | undefined} gives nothing until then
 */
export function onDemand(load, redraw) {
  /** @type {Module | undefined} */
  let code;
  let isAsked = false;
  async function ask() {
    isAsked = true;
    try {
      code = await loaded(load());
    } catch (error) {
      return setText(byId("connection"), messageOf(error));
    }
    redraw();
  }
  return () => {
    if (!isAsked) ask();
    return code;
  };
}
