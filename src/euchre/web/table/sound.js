// Quiet, woody sounds, synthesised as they are needed.

import { envelope, play } from "../ui/sound.js";

/** @import { SoundName } from "./state.js" */

/** Pitches in hertz, from one pentatonic scale so that overlapping sounds agree. */
const NOTE = { G3: 196, A3: 220, C4: 262, E4: 330, G4: 392, C5: 523, E5: 659, G5: 784 };

/**
 * A struck wooden bar: a pure tone, and a brief overtone two octaves up as on a marimba.
 * @param {AudioContext} audio
 * @param {number} pitch
 * @param {number} length in seconds
 * @param {number} [delay] in seconds
 */
function knock(audio, pitch, length, delay = 0) {
  const start = audio.currentTime + delay;
  const partials = [
    { frequency: pitch, length, level: 0.4 },
    { frequency: pitch * 4, length: length / 4, level: 0.1 },
  ];
  for (const { frequency, ...shape } of partials) {
    const tone = new OscillatorNode(audio, { frequency });
    tone.connect(envelope(audio, { start, attack: 0.003, ...shape }));
    tone.start(start);
    tone.stop(start + length);
  }
}

/**
 * Card sliding over wood: a breath of filtered noise.
 * @param {AudioContext} audio
 * @param {number} frequency the middle of the band that is heard
 * @param {number} length in seconds
 * @param {number} [delay] in seconds
 */
function brush(audio, frequency, length, delay = 0) {
  const start = audio.currentTime + delay;
  const buffer = audio.createBuffer(1, Math.ceil(audio.sampleRate * length), audio.sampleRate);
  const samples = buffer.getChannelData(0);
  samples.set(samples.map(() => Math.random() * 2 - 1));
  const noise = new AudioBufferSourceNode(audio, { buffer });
  noise
    .connect(new BiquadFilterNode(audio, { type: "bandpass", frequency }))
    .connect(envelope(audio, { start, attack: length / 4, length, level: 0.4 }));
  noise.start(start);
}

/**
 * @param {AudioContext} audio
 * @param {number[]} pitches
 * @param {number} gap seconds from one note to the next
 */
function tune(audio, pitches, gap) {
  for (const [index, pitch] of pitches.entries()) knock(audio, pitch, gap * 4, index * gap);
}

/** @type {Record<SoundName, (audio: AudioContext) => void>} */
const SOUNDS = {
  deal: (audio) => {
    brush(audio, 2600, 0.07);
    brush(audio, 2200, 0.07, 0.06);
  },
  card: (audio) => {
    brush(audio, 1800, 0.06);
    knock(audio, NOTE.G3, 0.08, 0.02);
  },
  sweep: (audio) => brush(audio, 1100, 0.4),
  bid: (audio) => knock(audio, NOTE.E4, 0.14),
  turn: (audio) => tune(audio, [NOTE.G4, NOTE.C5], 0.09),
  win: (audio) => tune(audio, [NOTE.G4, NOTE.C5, NOTE.E5, NOTE.G5], 0.13),
  lose: (audio) => tune(audio, [NOTE.E4, NOTE.C4, NOTE.A3], 0.19),
  refuse: (audio) => {
    knock(audio, NOTE.A3, 0.08);
    knock(audio, NOTE.G3, 0.1, 0.1);
  },
};

/** @param {SoundName} name */
export function playSound(name) {
  play(SOUNDS[name]);
}
