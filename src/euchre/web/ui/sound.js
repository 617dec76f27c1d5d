// The audio device, which plays only if the player wants sound and the browser allows it.

import { onPreferences, player } from "./player.js";

const VOLUME = 0.35;
const SILENCE = 0.0001;

// compat userActivation: without it, sound starts at the next tap.
let pageTouched = navigator.userActivation?.hasBeenActive ?? false;
/** @type {AudioContext | undefined} */
let context;

/**
 * A gain that swells, dies away and feeds the speakers.
 * @param {AudioContext} audio
 * @param {{start: number, attack: number, length: number, level: number}} shape in seconds
 * @returns {GainNode}
 */
export function envelope(audio, { start, attack, length, level }) {
  const node = new GainNode(audio, { gain: 0 });
  node.gain.setValueAtTime(0, start);
  node.gain.linearRampToValueAtTime(level * VOLUME, start + attack);
  node.gain.exponentialRampToValueAtTime(SILENCE, start + length);
  node.connect(audio.destination);
  return node;
}

/** Opens the audio device. Browsers allow it only after a gesture, and Safari only during one. */
function openAudio() {
  if (!player.preferences.sound || !pageTouched || !("AudioContext" in window)) return;
  context ??= new AudioContext();
  // Besides "suspended", iOS has "interrupted", after a lock, a call or another app's sound.
  // A device that will not start leaves the game silent, which needs no message.
  if (context.state !== "running") context.resume().catch(() => {});
}

for (const gesture of ["click", "keydown"]) {
  window.addEventListener(
    gesture,
    (event) => {
      // Escape and the modifier keys do not count as gestures.
      // compat userActivation: without it, any real tap or key is taken for one.
      pageTouched ||= navigator.userActivation?.hasBeenActive ?? event.isTrusted;
      openAudio();
    },
    { capture: true },
  );
}

document.addEventListener("visibilitychange", () => document.hidden || openAudio());
for (const name of ["pageshow", "focus"]) addEventListener(name, openAudio);

/**
 * Plays a sound, unless sound is off or the player has yet to touch the page.
 * @param {(audio: AudioContext) => void} sound
 */
export function play(sound) {
  if (player.preferences.sound && context?.state === "running") sound(context);
  // An interruption may end with no event. This sound would come late, but the next is heard.
  else openAudio();
}

onPreferences(openAudio);
