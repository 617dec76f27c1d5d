// Code that only a dialog needs is fetched when it opens, so that the page loads sooner in a hall.

import { checkServer, reloadWhenOnline } from "../../ui/connection-watch.js";

/**
 * @template Module
 * @param {Promise<Module>} importing
 * @returns {Promise<Module>} a failure is an Error whose message can be shown
 */
export async function deferred(importing) {
  try {
    return await importing;
  } catch {
    // Only a reload fetches a failed module again.
    reloadWhenOnline();
    if (await checkServer()) location.reload();
    throw new Error("The game's server cannot be reached. Try again in a moment.");
  }
}
