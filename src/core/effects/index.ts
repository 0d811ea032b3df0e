import type { GameState } from "../game/state.js";
import { discardColor } from "./discard-color.js";
import { draw } from "./draw.js";
import type { CardRole, Effect } from "./effect.js";
import { passHands, swapHands } from "./exchange-hands.js";
import { shuffleHands } from "./shuffle-hands.js";
import { reverse, skip } from "./turn-order.js";

const EFFECTS: readonly Effect[] = [discardColor, reverse, swapHands, passHands, shuffleHands, skip, draw];

const bitOf = (effect: Effect): number => 1 << EFFECTS.indexOf(effect);
const [DISCARD_COLOR, REVERSE, SKIP, DRAW] = [discardColor, reverse, skip, draw].map(bitOf);
const RARE = ~(DISCARD_COLOR | REVERSE | SKIP | DRAW);

/** One bit for each effect that the card has. */
export function effectBitsOf(role: CardRole): number {
  return EFFECTS.reduce((bits, effect) => (effect.appliesTo(role) ? bits | bitOf(effect) : bits), 0);
}

/** What is part of laying the card down, and so comes before the UNO call and can empty the hand. */
export function actAtOnce(state: GameState, bits: number, seat: number, target: number): void {
  if ((bits & DISCARD_COLOR) !== 0) discardColor.act(state, seat, target);
}

/** The other effects, in their order. The standard ones are called by name, which makes a game a tenth faster. */
export function actAfterCall(state: GameState, bits: number, seat: number, target: number): void {
  if ((bits & REVERSE) !== 0) reverse.act(state, seat, target);
  if ((bits & RARE) !== 0)
    for (const effect of EFFECTS) if (bits & RARE & bitOf(effect)) effect.act(state, seat, target);
  if ((bits & SKIP) !== 0) skip.act(state, seat, target);
  if ((bits & DRAW) !== 0) draw.act(state, seat, target);
}

/** By type of log entry. */
export const REVEALS: Effect["reveals"][] = [];
for (const { reveals } of EFFECTS) if (reveals) REVEALS[reveals.logged] = reveals;
