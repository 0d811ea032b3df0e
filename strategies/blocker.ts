import { defineStrategy, type Move, type View } from "uno-arena/strategy";

export default defineStrategy({
  name: "blocker",
  description: "Leaves a card that the next player cannot answer, and draws rather than hand over the win.",
  create: () => ({ choose }),
});

function choose(view: View, legal: Move[]): Move {
  const decline = legal[legal.length - 1];
  if (legal[0].kind !== "play") return decline;
  if (view.handSize(view.seat) === 1) return legal[0];

  let best = legal[0];
  let bestRisk = Number.POSITIVE_INFINITY;
  for (const move of legal) {
    if (move.kind !== "play") continue;
    // With open hands this is 0 or 1. With hidden ones it is an estimate from what has been seen.
    const risk = view.chanceToPlay(view.next, move.card, move.color);
    if (risk >= bestRisk) continue;
    best = move;
    bestRisk = risk;
  }

  const handsOverWin = bestRisk === 1 && view.handSize(view.next) === 1;
  return handsOverWin && decline.kind === "draw" && view.chanceToPlay(view.next, view.top) < 1 ? decline : best;
}
