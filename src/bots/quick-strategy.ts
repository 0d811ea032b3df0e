// Strategies so simple that listing their legal moves would take a third of their time. A run asks them without the
// list, and their `choose` is derived from the same two answers, so both ways give the same move.
import { COLORS, type Move, type Rng, type View } from "../core/index.js";
import type { Strategy } from "./strategy.js";

export interface Picker {
  /** The index of one of `count` playable cards, which are in hand order. */
  card(count: number, rng: Rng): number;
  /** An index into `COLORS`. */
  color(view: View, rng: Rng): number;
}

const PER_WILD = COLORS.length;

/** By identity, so that a strategy which is spread or wrapped is asked through its own `choose`. */
const pickers = new WeakMap<Strategy, Picker>();

export const findPicker = (strategy: Strategy): Picker | undefined => pickers.get(strategy);

/** An index into legal moves that begin with `colored` plays of coloured cards, and four for each of `wilds`. */
export function pickPlay(picker: Picker, view: View, rng: Rng, colored: number, wilds: number): number {
  if (colored + PER_WILD * wilds === 1) return 0;
  const card = picker.card(colored + wilds, rng);
  return card < colored ? card : colored + (card - colored) * PER_WILD + picker.color(view, rng);
}

function choose(picker: Picker, view: View, rng: Rng, legal: Move[]): Move {
  // Plays come first in the list, with wilds at their end; draw, pass or accept comes last.
  let colored = legal.length;
  while (colored > 0 && legal[colored - 1].card === undefined) colored--;
  if (legal[0].kind === "color") return legal[picker.color(view, rng)];
  if (colored === 0) return legal[legal[0].kind === "challenge" ? legal.length - 1 : 0];

  // A wild is listed once per colour and an aimed card once per opponent, yet each must count as one card.
  let wilds = 0;
  for (; colored > 0 && legal[colored - 1].color !== undefined; colored -= PER_WILD) wilds++;
  for (;;) {
    const move = legal[pickPlay(picker, view, rng, colored, wilds)];
    if (move.target === undefined || move.target === view.next) return move;
  }
}

/** A strategy that plays a card whenever it can, aims at the next player, and never challenges. */
export function quickStrategy(name: string, description: string, picker: Picker): Strategy {
  const strategy: Strategy = {
    name,
    description,
    create: ({ rng }) => ({ choose: (view, legal) => choose(picker, view, rng, legal) }),
  };
  pickers.set(strategy, picker);
  return strategy;
}
