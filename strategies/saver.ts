import { defineStrategy, type Move, type View } from "uno-arena/strategy";

export default defineStrategy({
  name: "saver",
  description: "Keeps its wilds, plays its longest colour, and plays an action card when another card can follow it.",
  create: () => ({ choose }),
});

const WILD = -100;
const CHAIN = 10;

function choose(view: View, legal: Move[]): Move {
  let best = legal[legal.length - 1];
  let bestScore = Number.NEGATIVE_INFINITY;
  for (const move of legal) {
    if (move.kind !== "play" && move.kind !== "color") continue;
    const score = scoreOf(move, view);
    if (score <= bestScore) continue;
    best = move;
    bestScore = score;
  }
  return best;
}

function scoreOf({ card, color }: Move, view: View): number {
  const length = view.countColor(color ?? card?.color);
  if (!card || card.isNumber) return length;
  if (card.isWild) return WILD + length;
  // The card itself is one of its colour.
  return length > 1 ? CHAIN + length : 0;
}
