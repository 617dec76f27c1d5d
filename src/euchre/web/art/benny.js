// The Benny: a raccoon in a fool's cap, who has got into the sap bucket and juggles maple leaves.
// He is drawn with the middle of his face at the origin.

import { FRAME } from "./courts.js";
import { shape } from "./shapes.js";

const TAIL_LINE = "M-14 56C-34 62-44 48-35 34";

const TAIL = `
  <path class="art-tail-edge" d="${TAIL_LINE}"/>
  <path class="art-tail" d="${TAIL_LINE}"/>
  <path class="art-tail-rings" d="${TAIL_LINE}"/>
  <circle class="art-mask" cx="-35" cy="34" r="5.4"/>`;

const BODY = `
  <path class="art-coat" d="M-18 31Q-19 17-9 12H9Q19 17 17 31Z"/>
  <path class="art-rust" d="M0 12H9Q19 17 17 31H0Z"/>
  <path class="art-rust" d="M10 17Q20 20 23 8L29 11Q27 28 13 28Z"/>
  <circle class="art-mask" cx="26.3" cy="7.5" r="3.6"/>
  <path class="art-gold" d="M-11 10L-20 22L-9 20L-7 29L0 22L7 29L9 20L20 22L11 10Z"/>`;

const CAP = `
  <path class="art-gold" d="M-7-11Q-8-31 9-33Q2-26 7-11Z"/>
  <path class="art-coat" d="M-12-9Q-14-21-22-19Q-8-34 0-12Z"/>
  <path class="art-rust" d="M12-9Q15-21 25-18Q10-34 0-12Z"/>
  <circle class="art-gold" cx="-22" cy="-17" r="2.5"/>
  <circle class="art-rust" cx="10" cy="-32" r="2.5"/>
  <circle class="art-gold" cx="25.5" cy="-16" r="2.5"/>
  <path class="art-cream" d="M-12-12Q0-17 12-12V-8Q0-12-12-8Z"/>`;

const HEAD = `
  <path class="art-fur" d="M-15-2Q-22-8-18-14Q-12-15-8-9ZM15-2Q22-8 18-14Q12-15 8-9Z"/>
  <path class="art-mask" d="M-15-5Q-18-8-16.5-11.5Q-13-11-12-9ZM15-5Q18-8 16.5-11.5Q13-11 12-9Z"/>
  <path class="art-cream" d="M0-13Q-14-13-16-2L-21 5Q-12 15 0 16Q12 15 21 5L16-2Q14-13 0-13Z"/>
  <path class="art-fur" stroke="none" d="M-13-7Q0-18 13-7Q6-9 2-4V5H-2V-4Q-6-9-13-7Z"/>
  <path class="art-mask" d="M-2-1Q-10-9-17 4Q-12 9-7 5Q-3 3-2-1ZM2-1Q10-9 17 4Q12 9 7 5Q3 3 2-1Z"/>
  <circle class="art-cream" cx="-7.5" cy="0" r="2.7"/>
  <circle class="art-cream" cx="7.5" cy="0" r="2.7"/>
  <path class="art-eyes" d="M-6.8-.6v.7M8.2-.6v.7"/>
  <path class="art-lips" d="M-3.2 11.2Q0 17 3.2 11.2L0 10Z"/>
  <path class="art-mask" d="M-3 5.5Q0 3.5 3 5.5Q2 8.5 0 8.5T-3 5.5Z"/>
  <path class="art-line" d="M0 8.5Q-2 13.5-6.5 9.5M0 8.5Q2 13.5 6.5 9.5"/>`;

const BUCKET = `
  <path class="art-tin" d="M-25 32H15L7 84H-19Z"/>
  <path class="art-line" d="M-23.5 44H13M-20 76H8.2M-19.6 79H7.7"/>
  <path class="art-syrup" d="M-23 33H13V39q-2 4-4 0q-2-3-3 1v6q-2 4-4 0v-6q-2-3-5-1q-3 3-6 0q-3-2-4 1v3q-2 4-4 0v-4q-3-2-6-2Z"/>
  <rect class="art-tin" x="-27" y="29" width="46" height="5" rx="2.5"/>
  ${shape("leaf", "art-coat art-bold", -5.5, 62, 19)}
  <path class="art-mask" d="M-19 30q0-4 4-4t4 4v4q-4 3-8 0Z"/>`;

const LEAVES = `
  ${shape("leaf", "art-gold art-bold", 26.5, -4, 12, 15)}
  ${shape("leaf", "art-rust art-bold", 25, -30, 10, 40)}
  ${shape("leaf", "art-rust art-bold", -38, 74, 13, -30)}
  ${shape("leaf", "art-gold art-bold", -29, 82, 10, 50)}`;

export const BENNY_PICTURE = `
  <path class="art-panel" d="${FRAME}"/>
  <g class="art-figure" transform="translate(58 44)">
    <g transform="translate(-6 2)">${TAIL}</g>${BODY}${HEAD}${CAP}
    ${BUCKET}${LEAVES}
  </g>`;
