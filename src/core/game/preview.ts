// What a play will do, worked out from what its player can see.
import type { Card } from "../cards/cards.js";
import type { Rules } from "../rules/rule-sets.js";
import { usualTarget } from "./effects.js";
import { NO_SEAT } from "./move.js";
import { rulebookFor } from "./rulebook.js";
import { type Preview, Sketch, type TableInSight } from "./sketch.js";
import type { GameState } from "./state.js";

/** It does not ask whether the play is legal. */
export function previewPlay(rules: Rules, table: TableInSight, card: Card, named?: number): Preview {
  const { effects, onLaying, afterCall, afterLeaving } = rulebookFor(rules).scripts[card.id];
  const { seat } = table;
  const sketch = new Sketch(rules, table, card);
  const target = named ?? usualTarget(sketch, effects, seat);
  for (const effect of onLaying) effect.preview(sketch, effects, seat, target);
  const isLast = sketch.kept.length === 0;
  if (isLast && rules.playOn) sketch.leave(seat);
  if (isLast && (!rules.playOn || sketch.seatsLeft === 1)) return sketch;
  for (const effect of isLast ? afterLeaving : afterCall) effect.preview(sketch, effects, seat, target);
  if (sketch.victim !== NO_SEAT) sketch.chargeVictim();
  return sketch;
}

export function previewAt(state: GameState, seat: number, card: Card, named?: number): Preview {
  const { rules, direction, hands, owed } = state;
  const table = { seat, direction, hand: hands[seat].cards(), handSizes: hands.map(({ size }) => size), penalty: owed };
  return previewPlay(rules, table, card, named);
}

/** The cards that the seat would hold once it has laid this one down. */
export function cardsLeftAfter(state: GameState, seat: number, card: Card): number {
  return state.book.shedding.has(card.id) ? previewAt(state, seat, card).kept.length : state.hands[seat].size - 1;
}
