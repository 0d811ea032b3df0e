import { type CardTable, cardTableFor } from "../cards/card-table.js";
import { type Card, COLORS } from "../cards/cards.js";
import { KindSet } from "../cards/kind-set.js";
import { makesBluff, mayBeLast, playsOn, stacksOn } from "../rules/matching.js";
import { perRules } from "../rules/per-rules.js";
import { cardsInDeck, type Rules } from "../rules/rule-sets.js";
import { type CardEffects, EFFECTS, type Effect, effectsUnder } from "./effects.js";
import { NO_DETAIL } from "./log.js";
import { DRAW, type EngineMove, PASS } from "./move.js";
import { Phase } from "./phase.js";

/** What a card does, and the steps of doing it: as it is laid down, and after the UNO call. */
interface Script {
  readonly effects: CardEffects;
  readonly onLaying: readonly Effect[];
  readonly afterCall: readonly Effect[];
  /** What is left of `afterCall` when its player has left the table, and so has no hand to exchange. */
  readonly afterLeaving: readonly Effect[];
  /** These spare each play two branches: -1 for a reverse and else 1, and `NO_DETAIL` unless it hits one seat, or else 0. */
  readonly turning: number;
  readonly noTarget: number;
}

function scriptFor(rules: Rules, card: Card): Script {
  const effects = effectsUnder(rules, card);
  const steps = EFFECTS.filter((effect) => effect.appliesTo(effects));
  const afterCall = steps.filter(({ sheds }) => !sheds);
  const afterLeaving = afterCall.filter((effect) => !effect.implies(effects, rules).exchangesHands);
  const [turning, noTarget] = [effects.reverse ? -1 : 1, effects.hitsOne ? 0 : NO_DETAIL];
  return { effects, onLaying: steps.filter(({ sheds }) => sheds), afterCall, afterLeaving, turning, noTarget };
}

const indexOf = (top: number, color: number): number => (top << 2) | color;

/** A rule set worked out once into lookup tables, so that a turn compares no strings. Its kind sets never change. */
export class Rulebook {
  readonly table: CardTable;
  readonly deck: Int32Array;
  /** By card id. */
  readonly scripts: readonly Script[];
  /** Whether another card may be laid on one before it takes effect. */
  readonly mayBeFollowed: boolean;
  /** By card id: 1 if it has an effect or may be followed. */
  readonly eventful: Int32Array;

  readonly allKinds: KindSet;
  readonly deckKinds: KindSet;
  /** The copies of each kind in binary, with one set for each digit. */
  readonly wholeDeck: readonly KindSet[];
  /** The cards that may be the last. */
  readonly finishers: KindSet;
  readonly ofNumber: readonly KindSet[];
  /** Cards whose player names an opponent, and those that take other cards with them. */
  readonly aimed: KindSet;
  readonly shedding: KindSet;

  /** Whether the rest of a hand can forbid a card that matches. */
  readonly barsCards: boolean;
  readonly barsFinish: boolean;
  readonly honestWildFour: boolean;
  /** Whether a draw is always one card, after which at most that card is played. */
  readonly hasPlainDraw: boolean;
  /** Up to this phase, the only move that plays no card is the one of `declines`. */
  readonly lastOrdinaryPhase: number;
  /** By phase (a turn, then a drawn card): the move that declines a playable card, where that is allowed. */
  readonly declines: readonly (EngineMove | undefined)[];

  private readonly matches: readonly KindSet[];
  /** These two are filled in when first asked, because `verify` makes hundreds of rulebooks and uses little of each. */
  private readonly stacks: (KindSet | undefined)[];
  private readonly bluffs: (KindSet | undefined)[];

  constructor(private readonly rules: Rules) {
    this.table = cardTableFor(rules);
    const cards = this.table.byId;
    const where = (test: (card: Card) => boolean): KindSet => KindSet.of(cards.filter(test));
    this.deck = Int32Array.from(cardsInDeck(rules), ({ id }) => id);
    this.scripts = cards.map((card) => scriptFor(rules, card));
    this.mayBeFollowed = rules.jumpIn || rules.playSeveral;
    this.eventful = Int32Array.from(this.scripts, ({ onLaying, afterCall }) =>
      Number(this.mayBeFollowed || onLaying.length + afterCall.length > 0),
    );
    this.allKinds = KindSet.of(cards);
    this.deckKinds = where((card) => String(card) in rules.deck);
    const digits = 32 - Math.clz32(Math.max(...Object.values(rules.deck)));
    this.wholeDeck = Array.from({ length: digits }, (_, digit) =>
      where((card) => ((rules.deck[String(card)] >> digit) & 1) === 1),
    );
    this.finishers = where((card) => mayBeLast(rules, card));
    this.ofNumber = Array.from({ length: 10 }, (_, number) => where((card) => card.value === number));
    this.aimed = where(({ id }) => this.scripts[id].effects.isAimed);
    this.shedding = where(({ id }) => this.scripts[id].onLaying.length > 0);
    this.honestWildFour = rules.wildFour === "honest" || rules.wildFour === "last-resort";
    this.barsFinish = !this.finishers.equals(this.allKinds);
    this.barsCards = this.honestWildFour || this.barsFinish;
    this.hasPlainDraw = !(rules.drawToMatch || rules.drawAgain || rules.playAnyAfterDraw || rules.knockOutAt > 0);
    this.lastOrdinaryPhase = rules.drawAgain ? Phase.turn : Phase.drawn;
    this.declines = [rules.voluntaryDraw ? DRAW : undefined, rules.mustPlayDrawn ? undefined : PASS];
    this.matches = cards.flatMap(({ id }) => COLORS.map((_, color) => this.kindsOn(id, color, playsOn)));
    this.stacks = this.matches.map(() => undefined);
    this.bluffs = [...this.stacks];
  }

  matchesOn(top: number, color: number): KindSet {
    return this.matches[indexOf(top, color)];
  }

  stacksOn(top: number, color: number): KindSet {
    const index = indexOf(top, color);
    this.stacks[index] ??= this.kindsOn(top, color, stacksOn);
    return this.stacks[index];
  }

  /** The kinds that make a W+4 on this card a bluff. */
  bluffsOn(top: number, color: number): KindSet {
    const index = indexOf(top, color);
    this.bluffs[index] ??= this.kindsOn(top, color, makesBluff);
    return this.bluffs[index];
  }

  private kindsOn(top: number, color: number, test: typeof playsOn): KindSet {
    const cards = this.table.byId;
    const canBe = cards[top].isWild || cards[top].colorIndex === color;
    return KindSet.of(canBe ? cards.filter((card) => test(this.rules, card, cards[top], COLORS[color])) : []);
  }
}

export const rulebookFor = perRules((rules) => new Rulebook(rules));
