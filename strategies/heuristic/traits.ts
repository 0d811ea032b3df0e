import { type Card, COLORS, type Color } from "uno-arena/strategy";

// A card's traits are two bits, its colour and its face, and a hand's are those of all its cards together.
// Whether a hand can answer a card is then a single `&`, which is what makes this player fast.
export const COLOR_TRAITS = (1 << COLORS.length) - 1;
/** A wild has this trait alone, and every card on the table has it too, since a wild answers anything. */
export const WILD_TRAIT = 1 << COLORS.length;
const FIRST_FACE = WILD_TRAIT << 1;
const STANDARD_FACES = 14;
const FIRST_INVENTED_VALUE = 16;
/** Invented faces beyond these share their bits, which only blurs the scores a little. */
const INVENTED_FACES = 11;
export const FACE_TRAITS = (FIRST_FACE << (STANDARD_FACES + INVENTED_FACES)) - FIRST_FACE;

const traitsAt = (colorIndex: number, face: number): number =>
  colorIndex < COLORS.length ? (1 << colorIndex) | (FIRST_FACE << face) : WILD_TRAIT;

/** Standard ids run through the faces of each colour, and end with two wilds. A table makes play a twentieth faster. */
const STANDARD_KINDS = COLORS.length * STANDARD_FACES + 2;
const STANDARD_TRAITS = Int32Array.from({ length: STANDARD_KINDS }, (_, id) =>
  traitsAt(Math.floor(id / STANDARD_FACES), id % STANDARD_FACES),
);

export function cardTraits(card: Card): number {
  if (card.id < STANDARD_KINDS) return STANDARD_TRAITS[card.id];
  return traitsAt(card.colorIndex, STANDARD_FACES + ((card.valueIndex - FIRST_INVENTED_VALUE) % INVENTED_FACES));
}

export function colorTrait(color: Color | undefined): number {
  return color === undefined ? 0 : color === "blue" ? 1 : color === "green" ? 2 : color === "red" ? 4 : 8;
}

/** 1 if there are any traits, and otherwise 0, without a branch that random cards would mispredict. */
export const isAny = (traits: number): number => (0 - traits) >>> 31;

const BITS_IN = Uint8Array.from({ length: 1 << 10 }, (_, bits) => bits.toString(2).replaceAll("0", "").length);

export function countTraits(traits: number): number {
  return BITS_IN[traits & 1023] + BITS_IN[(traits >> 10) & 1023] + BITS_IN[traits >> 20];
}

/** Moves each colour's bit to the start of a byte of its own. */
const spreadToBytes = (traits: number): number => Math.imul(traits & COLOR_TRAITS, 0x204081) & 0x01010101;

/** A hand summed up. One object is filled again at every turn. */
export class HandTraits {
  size = 0;
  traits = 0;
  /** The traits that two or more cards have. */
  repeated = 0;
  /** Each card's traits. Only the first `size` entries count. */
  readonly each: number[] = [];
  /** A byte for each colour. Counting them here is a twelfth faster than asking `view.countColor` for each move. */
  private lengths = 0;

  read(cards: Card[]): void {
    let traits = 0;
    let repeated = 0;
    let lengths = 0;
    for (let index = 0; index < cards.length; index++) {
      const own = cardTraits(cards[index]);
      this.each[index] = own;
      repeated |= traits & own;
      traits |= own;
      lengths = (lengths + spreadToBytes(own)) | 0;
    }
    this.size = cards.length;
    this.traits = traits;
    this.repeated = repeated;
    this.lengths = lengths;
  }

  /** How many cards have the colour among these traits. More than 255 only blur the scores. */
  lengthOf(traits: number): number {
    return (this.lengths >>> (8 * (31 - Math.clz32(traits & COLOR_TRAITS)))) & 255;
  }

  /** The hand's traits once a card with these has left it. */
  without(traits: number): number {
    return (this.traits & ~traits) | this.repeated;
  }
}

/** Those of a hand's cards that have none of some traits. */
export class PartOfHand {
  private unwanted = 0;
  private traits = 0;
  private repeated = 0;

  select({ each, size }: HandTraits, unwanted: number): void {
    let traits = 0;
    let repeated = 0;
    for (let index = 0; index < size; index++) {
      const own = each[index] & (isAny(each[index] & unwanted) - 1);
      repeated |= traits & own;
      traits |= own;
    }
    this.unwanted = unwanted;
    this.traits = traits;
    this.repeated = repeated;
  }

  /** Their traits once a card with these has left the hand. */
  without(traits: number): number {
    return (this.traits & ~(traits & (isAny(traits & this.unwanted) - 1))) | this.repeated;
  }
}
