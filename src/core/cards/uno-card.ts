import { InputError } from "../../input/errors.js";
import { CARDS, type Card, type Color, findCardOf, type Value } from "./cards.js";

/** A colour by its name, or by its letter as the console game types it. */
export type CardColor = Color | "wild" | "B" | "G" | "R" | "Y" | "W";

export function requireCard(value: Value, color: CardColor): Card {
  const card = findCardOf(value, color);
  if (card) return card;
  throw new InputError(
    `no card has the value ${value} and the colour ${color}. Try (7, "blue") or ("wild+4", "wild").`,
  );
}

/** One card, and one node of an `UnoHand`'s linked list. */
export class UnoCard {
  /** @internal Colour and value in one integer: the card's id. */
  id = 0;
  private nextCard: UnoCard | null = null;

  /** Without arguments it is a blue 0. */
  constructor(value?: Value, color?: CardColor) {
    if (value !== undefined || color !== undefined) this.id = requireCard(value ?? 0, color ?? "blue").id;
  }

  getValue(): Value {
    return CARDS[this.id].value;
  }

  setValue(value: Value): void {
    this.id = requireCard(value, this.getColor()).id;
  }

  getColor(): Color | "wild" {
    return CARDS[this.id].color;
  }

  setColor(color: CardColor): void {
    this.id = requireCard(this.getValue(), color).id;
  }

  getNextCard(): UnoCard | null {
    return this.nextCard;
  }

  setNextCard(card: UnoCard | null): void {
    this.nextCard = card;
  }

  toString(): string {
    return String(CARDS[this.id]);
  }
}
