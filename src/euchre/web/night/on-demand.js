// Code that few nights need, which a page loads only once its night does.

import { byId, setText } from "../ui/dom.js";

/**
 * @template {{stylesLoaded: Promise<unknown>}} Module
 * @param {() => Promise<Module>} load
 * @param {() => void} redraw is called once the code has come
 * @returns {() => Module | undefined} gives nothing until then
 */
export function onDemand(load, redraw) {
  /** @type {Module | undefined} */
  let loaded;
  let isAsked = false;
  async function ask() {
    isAsked = true;
    try {
      const code = await load();
      await code.stylesLoaded;
      loaded = code;
    } catch {
      // A browser remembers a failed import, so asking again would not help.
      return setText(byId("connection"), "Part of this page did not arrive. Please reload it.");
    }
    redraw();
  }
  return () => {
    if (!isAsked) ask();
    return loaded;
  };
}
