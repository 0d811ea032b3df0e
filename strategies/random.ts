import { COLORS, defineStrategy, type Move, type Rng, type View } from "uno-arena/strategy";

export default defineStrategy({
  name: "random",
  description: "Plays any playable card, each as likely as the next. Draws only when it must.",
  create: ({ rng }) => ({
    choose: (view, legal) => chooseAtRandom(view, legal, rng),
    chooseQuickly: (_view, colored, wilds) => (colored + PER_WILD * wilds === 1 ? 0 : pickPlay(colored, wilds, rng)),
  }),
});

const PER_WILD = COLORS.length;

function chooseAtRandom(view: View, legal: Move[], rng: Rng): Move {
  if (legal.length === 1) return legal[0];
  // Plays come first in the list, with wilds at their end; draw, pass or accept comes last.
  let plays = legal.length;
  while (plays > 0 && legal[plays - 1].card === undefined) plays--;
  if (plays === 1) return legal[0];
  if (plays === 0) return legal[0].kind === "color" ? rng.pick(legal) : legal[legal.length - 1];

  // A wild is listed once per colour and an aimed card once per opponent, yet each must count as one card.
  let colored = plays;
  let wilds = 0;
  for (; colored > 0 && legal[colored - 1].color !== undefined; colored -= PER_WILD) wilds++;
  for (;;) {
    const move = legal[pickPlay(colored, wilds, rng)];
    if (move.target === undefined || move.target === view.next) return move;
  }
}

function pickPlay(colored: number, wilds: number, rng: Rng): number {
  const pick = rng.int(colored + wilds);
  return pick < colored ? pick : colored + (pick - colored) * PER_WILD + rng.int(PER_WILD);
}
