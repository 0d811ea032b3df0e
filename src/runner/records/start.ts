import { type Card, type Position, parseCard, type Rules } from "../../core/index.js";

/** A position as JSON has it, with each card as its text. */
export type StoredPosition = Omit<Position, "hands" | "top" | "discards" | "pile"> & {
  readonly hands: readonly (readonly string[])[];
  readonly top: string;
  readonly discards: readonly string[];
  readonly pile: readonly string[];
};

export function positionFrom({ hands, top, discards, pile, ...rest }: StoredPosition, rules: Rules): Position {
  const cards = (texts: readonly string[]): Card[] => texts.map((text) => parseCard(text, rules));
  return { ...rest, hands: hands.map(cards), top: parseCard(top, rules), discards: cards(discards), pile: cards(pile) };
}
