import { InputError } from "../../io/errors.js";
import { CARDS, type Card, type Color, findStandardCard, type Value } from "./cards.js";

/** A colour by its name, or by its letter as the console game types it. */
export type CardColor = Color | "wild" | "B" | "G" | "R" | "Y" | "W";

export function requireCard(value: Value, color: CardColor): Card {
  const card = findStandardCard(value, color);
  if (card) return card;
  throw new InputError(
    `no card has the value ${value} and the colour ${color}. Try (7, "blue") or ("wild+4", "wild").`,
  );
}

/** One card, with a link to the next. An `UnoHand` shows its list as these. */
export class UnoCard {
  /** @internal Its colour and value. */
  kind: Card = CARDS[0];
  private nextCard: UnoCard | null = null;

  /** Without arguments it is a blue 0. */
  constructor(value?: Value, color?: CardColor) {
    if (value !== undefined || color !== undefined) this.kind = requireCard(value ?? 0, color ?? "blue");
  }

  getValue(): Value {
    return this.kind.value;
  }

  setValue(value: Value): void {
    this.kind = requireCard(value, this.getColor());
  }

  getColor(): Color | "wild" {
    return this.kind.color;
  }

  setColor(color: CardColor): void {
    this.kind = requireCard(this.getValue(), color);
  }

  getNextCard(): UnoCard | null {
    return this.nextCard;
  }

  setNextCard(card: UnoCard | null): void {
    this.nextCard = card;
  }

  toString(): string {
    return String(this.kind);
  }
}
