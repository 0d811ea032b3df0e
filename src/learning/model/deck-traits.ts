import {
  type Card,
  type CardEffects,
  cardTableFor,
  effectsUnder,
  kindsInDeck,
  NO_COLOR,
  playsOn,
  type Rules,
} from "../../core/index.js";

// A card's traits are a bit for its colour and one for its face, or the wild bit alone. A hand's are those of all its
// cards together, so whether it can answer a card is a single `&`.
export const WILD: number = NO_COLOR;
export const WILD_TRAIT = 1 << WILD;
export const COLOR_TRAITS = WILD_TRAIT - 1;
/** Beyond this many faces in a deck, some share a bit. That blurs the inputs a little, and does no other harm. */
export const FACES = 18;
const FIRST_FACE = WILD + 1;
export const TRAIT_BITS = FIRST_FACE + FACES;
export const FACE_TRAITS = (1 << TRAIT_BITS) - (1 << FIRST_FACE);

export function countBits(bits: number): number {
  let count = 0;
  for (let rest = bits; rest !== 0; rest &= rest - 1) count++;
  return count;
}

/** A rule set's cards by their properties alone. All the arrays but `kinds` are by card id. */
export class DeckTraits {
  /** The ids of the cards in the deck. */
  readonly kinds: Int32Array;
  readonly copies: Int32Array;
  /** `WILD` for a wild. */
  readonly colors: Int32Array;
  readonly faces: Int32Array;
  readonly traits: Int32Array;
  /** The traits that play on the card, wilds aside. For a wild there are none: its colour is named. */
  readonly shows: Int32Array;
  readonly penalties: Int32Array;
  /** 1 for a card that costs an opponent a turn at a table of two. */
  readonly stops: Int32Array;
  readonly movesCards: Int32Array;
  readonly mayBeLast: Int32Array;
  readonly points: Int32Array;
  /** Of a card in the deck, though at least 1. */
  readonly meanPoints: number;
  readonly barsLastCards: boolean;
  readonly cards: readonly Card[];
  readonly effects: readonly CardEffects[];

  constructor(rules: Rules) {
    const kinds = kindsInDeck(rules);
    const all = cardTableFor(rules).byId;
    const effects = all.map((card) => effectsUnder(rules, card));
    const byId = (property: (card: Card, effects: CardEffects) => number | boolean): Int32Array =>
      Int32Array.from(all, (card) => Number(property(card, effects[card.id])));
    // A position that was laid by hand may hold cards that its deck lacks. Their faces come last.
    const colored = [...kinds, ...all].filter(({ isWild }) => !isWild);
    const values = [...new Set(colored.map(({ value }) => value))];
    const faceOf = ({ value, isWild }: Card): number => (isWild ? 0 : values.indexOf(value) % FACES);
    const faceTrait = (card: Card): number => (card.isWild ? 0 : 1 << (FIRST_FACE + faceOf(card)));
    const facesOn = (top: Card): number =>
      kinds
        .filter((card) => top.color !== "wild" && card.color !== top.color && playsOn(rules, card, top, top.color))
        .reduce((traits, card) => traits | faceTrait(card), 0);

    this.cards = all;
    this.effects = effects;
    this.kinds = Int32Array.from(kinds, ({ id }) => id);
    this.copies = byId((card) => kinds.includes(card) && rules.deck[String(card)]);
    this.colors = byId(({ colorIndex }) => colorIndex);
    this.faces = byId(faceOf);
    this.traits = byId((card) => (1 << card.colorIndex) | faceTrait(card));
    this.shows = byId((card) => (card.isWild ? 0 : this.traits[card.id] | facesOn(card)));
    this.penalties = byId((_, { draw }) => draw);
    this.stops = byId((_, { costsTurn }) => costsTurn);
    this.movesCards = byId((_, { movesCards }) => movesCards);
    this.mayBeLast = byId((_, { mayBeLast }) => mayBeLast);
    this.points = byId(({ points }) => points);
    const deckSum = (each: (id: number) => number): number =>
      this.copies.reduce((sum, copies, id) => sum + copies * each(id), 0);
    this.meanPoints = Math.max(1, deckSum((id) => this.points[id]) / deckSum(() => 1));
    this.barsLastCards = this.mayBeLast.includes(0);
  }
}
