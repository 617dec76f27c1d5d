// The bell that ends a round.

import { envelope, play } from "../ui/sound.js";

const PITCH = 880;
const STROKES = [0, 0.55, 1.1];
/** A hand bell's overtones are not whole multiples of its pitch, and the higher die sooner. */
const PARTIALS = [
  { ratio: 1, length: 2.6, level: 0.9 },
  { ratio: 2.4, length: 1.4, level: 0.45 },
  { ratio: 4.1, length: 0.7, level: 0.25 },
];

export function ringBell() {
  play((audio) => {
    for (const delay of STROKES) {
      const start = audio.currentTime + delay;
      for (const { ratio, ...shape } of PARTIALS) {
        const tone = new OscillatorNode(audio, { frequency: PITCH * ratio });
        tone.connect(envelope(audio, { start, attack: 0.002, ...shape }));
        tone.start(start);
        tone.stop(start + shape.length);
      }
    }
  });
}
