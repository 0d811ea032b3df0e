import { type CardTable, cardTableOf } from "../cards/card-table.js";
import { CARDS, type Card, COLORS, type Color } from "../cards/cards.js";
import { KindSet, type KindSetTable } from "../cards/kind-set.js";
import type { CardRole } from "../effects/effect.js";
import { effectBitsOf } from "../effects/index.js";
import { DRAW, type EngineMove, PASS } from "../game/move.js";
import { makesBluff, playsOn, stacksOn } from "./matching.js";
import { cardsOf, type Rules } from "./rule-sets.js";

/** The card's effects, as the switches change them. */
export function roleOf(rules: Rules, { value, effects }: Card): CardRole {
  return {
    ...effects,
    hits: value === "+2" ? rules.drawTwoHits : effects.hits,
    swapHands: effects.swapHands || (rules.sevenZero && value === 7),
    passHands: rules.sevenZero && value === 0,
  };
}

const indexOf = (top: number, color: number): number => (top << 2) | color;

/** A rule set worked out once into lookup tables, so that a turn compares no strings. Its kind sets never change. */
export class Rulebook {
  readonly table: CardTable;
  readonly deck: Int32Array;
  /** By card id: what the card does, in words and as one bit for each effect. */
  readonly roles: readonly CardRole[];
  readonly effectBits: Int32Array;
  /** By card id: -1 if the card reverses, and otherwise 1; and 1 if it acts on one seat, and otherwise 0. */
  readonly turning: Int32Array;
  readonly hitsOne: Int32Array;

  readonly allKinds: KindSet;
  readonly deckKinds: KindSet;
  /** The copies of each kind in binary, with one set for each digit. */
  readonly wholeDeck: readonly KindSet[];
  readonly numbers: KindSet;
  readonly invented: KindSet;
  readonly ofColor: readonly KindSet[];
  /** Cards whose player names an opponent, and those that take the rest of their colour with them. */
  readonly aimed: KindSet;
  readonly discardingColor: KindSet;

  /** Whether the rest of a hand can forbid a card that matches. */
  readonly barsCards: boolean;
  readonly honestWildFour: boolean;
  /** By phase (a turn, then a drawn card): the move that declines a playable card, where that is allowed. */
  readonly declines: readonly (EngineMove | undefined)[];

  private readonly matches: KindSetTable;
  private readonly stacks: readonly KindSet[];
  private readonly bluffs: readonly KindSet[];

  constructor(rules: Rules) {
    this.table = cardTableOf(rules);
    const cards = this.table.byId;
    const where = (test: (card: Card) => boolean): KindSet => KindSet.of(cards.filter(test));
    const byTop = (test: (rules: Rules, card: Card, top: Card, color: Color) => boolean): KindSet[] =>
      cards.flatMap((top) =>
        COLORS.map((color) =>
          top.isWild || top.color === color ? where((card) => test(rules, card, top, color)) : new KindSet(),
        ),
      );
    this.deck = Int32Array.from(cardsOf(rules), ({ id }) => id);
    this.roles = cards.map((card) => roleOf(rules, card));
    this.effectBits = Int32Array.from(this.roles, effectBitsOf);
    this.turning = Int32Array.from(this.roles, ({ reverse }) => (reverse ? -1 : 1));
    this.hitsOne = Int32Array.from(this.roles, ({ swapHands, draw, hits }) =>
      Number(swapHands || (draw > 0 && hits !== "all")),
    );
    this.allKinds = KindSet.of(cards);
    this.deckKinds = where((card) => String(card) in rules.deck);
    const digits = 32 - Math.clz32(Math.max(...Object.values(rules.deck)));
    this.wholeDeck = Array.from({ length: digits }, (_, digit) =>
      where((card) => ((rules.deck[String(card)] >> digit) & 1) === 1),
    );
    this.numbers = where((card) => card.isNumber);
    this.invented = KindSet.of(cards.slice(CARDS.length));
    this.ofColor = COLORS.map((color) => where((card) => card.color === color));
    this.aimed = where(({ id }) => this.roles[id].hits === "chosen" || this.roles[id].swapHands);
    this.discardingColor = where((card) => card.effects.discardColor);
    this.honestWildFour = rules.wildFour === "honest";
    this.barsCards = this.honestWildFour || rules.numberFinish;
    this.declines = [rules.voluntaryDraw ? DRAW : undefined, rules.mustPlayDrawn ? undefined : PASS];
    this.matches = KindSet.tableOf(byTop(playsOn));
    this.stacks = byTop(stacksOn);
    this.bluffs = byTop(makesBluff);
  }

  matchesOn(top: number, color: number): KindSet {
    return this.matches.sets[indexOf(top, color)];
  }

  /** Makes `matching` hold the kinds among `held` that go on this card. */
  findMatches(matching: KindSet, held: KindSet, top: number, color: number): void {
    matching.copySharedWithRow(held, this.matches, indexOf(top, color));
  }

  stacksOn(top: number, color: number): KindSet {
    return this.stacks[indexOf(top, color)];
  }

  /** The kinds that make a W+4 on this card a bluff. */
  bluffsOn(top: number, color: number): KindSet {
    return this.bluffs[indexOf(top, color)];
  }
}

const RULEBOOKS = new WeakMap<Rules, Rulebook>();

export function rulebookOf(rules: Rules): Rulebook {
  const known = RULEBOOKS.get(rules);
  if (known) return known;
  const book = new Rulebook(rules);
  RULEBOOKS.set(rules, book);
  return book;
}
