import { defineStrategy, type Move, type Rng, type View } from "uno-arena/strategy";

export default defineStrategy({
  name: "random",
  description: "Plays any playable card, each as likely as the next. Draws only when it must.",
  create: ({ rng }) => ({ choose: (view, legal) => chooseAtRandom(view, legal, rng) }),
});

function chooseAtRandom(view: View, legal: Move[], rng: Rng): Move {
  // Plays come first in the list; draw, pass or accept comes last.
  if (legal[0].card === undefined) return legal[0].kind === "color" ? rng.pick(legal) : legal[legal.length - 1];
  let plays = legal.length;
  while (legal[plays - 1].card === undefined) plays--;
  for (;;) {
    const move = legal[rng.int(plays)];
    // A wild is listed once per colour and an aimed card once per opponent, yet each must count as one card.
    const counts = move.color ? rng.int(4) === 0 : move.target === undefined || move.target === view.next;
    if (counts) return move;
  }
}
