import { type Card, COLORS, type Color } from "uno-arena/strategy";

// A card's traits are two bits, its colour and its face, and a hand's are those of all its cards together.
// Whether a hand can answer a card is then a single `&`, which is what makes this player fast.
const FACES = 14;
export const COLOR_TRAITS = (1 << COLORS.length) - 1;
/** A wild has this trait alone, and every card on the table has it too, since a wild answers anything. */
export const WILD_TRAIT = 1 << (COLORS.length + FACES);

/** By card id, which runs through the faces of each colour in turn and ends with the two wilds. */
const TRAITS = Int32Array.from({ length: COLORS.length * FACES + 2 }, (_, id) =>
  id < COLORS.length * FACES ? (1 << Math.floor(id / FACES)) | (1 << (COLORS.length + (id % FACES))) : WILD_TRAIT,
);

export function traitsOf(card: Card): number {
  return TRAITS[card.id];
}

export function traitOfColor(color: Color | undefined): number {
  return color === undefined ? 0 : color === "blue" ? 1 : color === "green" ? 2 : color === "red" ? 4 : 8;
}

export function countTraits(traits: number): number {
  let count = 0;
  for (let rest = traits; rest !== 0; rest &= rest - 1) count++;
  return count;
}

/** A hand summed up. One object is filled again at every turn. */
export class Holding {
  cards: Card[] = [];
  traits = 0;
  numbers = 0;
  private repeated = 0;

  read(cards: Card[]): void {
    let traits = 0;
    let repeated = 0;
    let numbers = 0;
    for (let index = 0; index < cards.length; index++) {
      const own = traitsOf(cards[index]);
      repeated |= traits & own;
      traits |= own;
      if (cards[index].isNumber) numbers++;
    }
    this.cards = cards;
    this.traits = traits;
    this.repeated = repeated;
    this.numbers = numbers;
  }

  /** The hand's traits once a card with these has left it. */
  without(traits: number): number {
    return (this.traits & ~traits) | this.repeated;
  }

  /** How many cards have one of the `wanted` traits and none of the `unwanted`. */
  count(wanted: number, unwanted = 0): number {
    const { cards } = this;
    let count = 0;
    for (let index = 0; index < cards.length; index++) {
      const traits = traitsOf(cards[index]);
      count += Number((traits & wanted) !== 0) & Number((traits & unwanted) === 0);
    }
    return count;
  }
}
