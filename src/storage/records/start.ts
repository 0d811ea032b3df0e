import { type Card, parseCard } from "../../core/cards/cards.js";
import { deal, layTable, type Position } from "../../core/game/setup.js";
import { GameState } from "../../core/game/state.js";
import { keysOf } from "../../core/random/keys.js";
import { Stream } from "../../core/random/stream.js";
import type { Rules } from "../../core/rules/rule-sets.js";

/** The table before the first move of that seed's deal, as a batch would deal it, or one laid by hand. */
export function startFromSeed(
  rules: Rules,
  players: number,
  seed: string,
  number: number,
  position?: Position,
): GameState {
  const state = new GameState(rules, players, new Stream().restart(keysOf(seed).deck, number, 0));
  if (position) layTable(state, position);
  else deal(state);
  return state;
}

/** A position as JSON has it, with each card as its text. */
export type StoredPosition = Omit<Position, "hands" | "top" | "discards" | "pile"> & {
  readonly hands: readonly (readonly string[])[];
  readonly top: string;
  readonly discards: readonly string[];
  readonly pile: readonly string[];
};

export function positionFrom({ hands, top, discards, pile, ...rest }: StoredPosition): Position {
  const cards = (texts: readonly string[]): Card[] => texts.map(parseCard);
  return { ...rest, hands: hands.map(cards), top: parseCard(top), discards: cards(discards), pile: cards(pile) };
}
