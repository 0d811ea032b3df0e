// What cards do. Each effect has its words, its act in a game, and its act in a preview side by side.
import type { Card, Effects } from "../cards/cards.js";
import type { UnoHand } from "../cards/uno-hand.js";
import { mayBeLast } from "../rules/matching.js";
import type { Rules } from "../rules/rule-sets.js";
import { exchangeHands, type Log, Logged, rotation } from "./log.js";
import type { Pile } from "./pile.js";
import type { Seats } from "./seats.js";
import type { Sketch } from "./sketch.js";

/** A card's effects as the switches change them. `passHands` is what `sevenZero` makes a 0 do. */
type Ruled = Effects & { readonly passHands: boolean };

/** What a card does under some rules, and what that comes to. */
export interface CardEffects extends Ruled {
  /** Whether it acts on one opponent, and whether its player chooses which. */
  readonly hitsOne: boolean;
  readonly isAimed: boolean;
  /** Whether it costs the opponent a turn at a table of two. */
  readonly costsTurn: boolean;
  /** Whether cards other than those drawn leave a hand or join one. */
  readonly movesCards: boolean;
  /** Whether whole hands change owners. */
  readonly exchangesHands: boolean;
  /** False where `numberFinish` or `wildFinish` does not let it empty a hand. */
  readonly mayBeLast: boolean;
}

/** The parts of a game that an effect may touch. */
interface Tabletop extends Seats {
  readonly hands: UnoHand[];
  readonly pile: Pile;
  readonly log: Log;
  readonly color: number;
  discard(seat: number, card: number): void;
}

/** `seat` has just played the card. `target` is the seat that it named, or else the next one. */
type Action<Table> = (table: Table, card: CardEffects, seat: number, target: number) => void;

export interface Effect {
  appliesTo(card: Ruled): boolean;
  implies(card: Ruled, rules: Rules): Partial<Omit<CardEffects, keyof Ruled>>;
  /** For its player. The label is short enough for the face of a card. */
  words(card: Ruled, rules: Rules): readonly [label: string, sentence: string];
  /** It is part of laying the card down, and so comes before the UNO call and can empty the hand. */
  readonly sheds?: true;
  readonly act: Action<Tabletop>;
  readonly preview: Action<Sketch>;
}

/** For an effect that needs no sight of the cards, and so is the same in a preview. */
const onSeats = (act: Action<Seats>): Pick<Effect, "act" | "preview"> => ({ act, preview: act });

const VICTIMS = { next: "the next player", chosen: "a player of your choice", all: "everyone else" };

const discardColor: Effect = {
  appliesTo: (card) => card.discardColor,
  implies: () => ({ movesCards: true }),
  words: () => ["discard colour", "your other cards of its colour are discarded with it"],
  sheds: true,
  act(table, _, seat) {
    table.log.add(Logged.discardColor, seat, 0, table.color, 0);
    for (const card of table.hands[seat].cards()) if (card.colorIndex === table.color) table.discard(seat, card.id);
  },
  preview(sketch, _, seat) {
    sketch.kept = sketch.kept.filter((card) => card.color !== sketch.card.color);
    sketch.handSizes[seat] = sketch.kept.length;
  },
};

export const reverse: Effect = {
  appliesTo: (card) => card.reverse,
  implies: (_, rules) => ({ costsTurn: rules.reverseSkips }),
  words: (_, rules) => [
    "reverse",
    `the direction of play turns round${rules.reverseSkips ? ", or with two players you go again" : ""}`,
  ],
  ...onSeats((seats, _, seat) => {
    seats.turnRound();
    if (seats.rules.reverseSkips && seats.seatsLeft === 2 && !seats.hasLeft(seat))
      seats.loseTurn(seats.seatAfter(seat));
  }),
};

const swapHands: Effect = {
  appliesTo: (card) => card.swapHands,
  implies: () => ({ movesCards: true, exchangesHands: true, hitsOne: true, isAimed: true }),
  words: () => ["swap hands", "you swap hands with a player of your choice"],
  act({ hands, log }, _, seat, target) {
    log.add(Logged.swap, seat, 0, 0, target);
    exchangeHands(hands, log.last);
  },
  preview(sketch, _, seat, target) {
    const sizes = sketch.handSizes;
    [sizes[seat], sizes[target]] = [sizes[target], sizes[seat]];
    sketch.takesFrom = sketch.givesTo = target;
  },
};

const passHands: Effect = {
  appliesTo: (card) => card.passHands,
  implies: () => ({ movesCards: true, exchangesHands: true }),
  words: () => ["pass hands", "every hand moves on to the next player"],
  act({ hands, log, direction, gone }, _, seat) {
    log.add(Logged.rotate, seat, 0, 0, rotation(direction, gone));
    exchangeHands(hands, log.last);
  },
  preview(sketch, _, seat) {
    sketch.handSizes = sketch.handSizes.map((_, other, sizes) =>
      sketch.hasLeft(other) ? 0 : sizes[sketch.seatBefore(other)],
    );
    sketch.takesFrom = sketch.seatBefore(seat);
    sketch.givesTo = sketch.seatAfter(seat);
  },
};

const shuffleHands: Effect = {
  appliesTo: (card) => card.shuffleHands,
  implies: () => ({ movesCards: true, exchangesHands: true }),
  words: () => ["shuffle hands", "all hands are gathered, shuffled and dealt out again"],
  act(table, _, seat) {
    const gathered = table.hands.flatMap((hand) => hand.cards().map(({ id }) => id));
    table.log.note(Logged.shuffleHands, seat);
    for (const hand of table.hands) hand.clear();
    for (let to = table.seatAfter(seat); gathered.length > 0; to = table.seatAfter(to)) {
      const card = table.pile.drawAmong(gathered, to);
      table.hands[to].add(card);
      table.log.add(Logged.dealBack, to, card, 0, 0);
    }
  },
  preview(sketch, _, seat) {
    let left = sketch.handSizes.reduce((sum, size) => sum + size);
    sketch.handSizes.fill(0);
    for (let to = sketch.seatAfter(seat); left-- > 0; to = sketch.seatAfter(to)) sketch.handSizes[to]++;
    sketch.takesFrom = sketch.givesTo = undefined;
  },
};

export const skip: Effect = {
  appliesTo: (card) => card.skip !== false,
  implies: () => ({ costsTurn: true }),
  words: (card) => [card.skip === "all" ? "skip all" : "skip", `${VICTIMS[card.skip || "next"]} misses a turn`],
  ...onSeats((seats, card, seat) => {
    if (card.skip === "next") seats.loseTurn(seats.seatAfter(seat));
    else for (const other of seats.seatsAfter(seat)) seats.loseTurn(other);
  }),
};

/** A single victim only comes to owe the cards here, because they may be allowed to answer first: see penalty.ts. */
export const draw: Effect = {
  appliesTo: (card) => card.draw > 0,
  implies: ({ hits }, rules) => ({
    hitsOne: hits !== "all",
    costsTurn: hits !== "all" && rules.drawSkips,
    isAimed: hits === "chosen",
  }),
  words({ draw: cards, hits }, rules) {
    const draws = `${VICTIMS[hits]} draws ${cards} ${cards === 1 ? "card" : "cards"}`;
    if (hits === "all") return [`all draw ${cards}`, draws];
    return [`draw ${cards}`, rules.drawSkips ? `${draws} and misses a turn` : draws];
  },
  ...onSeats((seats, card, seat, target) => {
    if (card.hits === "all") {
      for (const other of seats.seatsAfter(seat)) seats.drawPenalty(other, card.draw);
    } else {
      seats.owed += card.draw;
      seats.victim = card.hits === "chosen" ? target : seats.seatAfter(seat);
    }
  }),
};

/** In the order in which they take place. */
export const EFFECTS: readonly Effect[] = [discardColor, reverse, swapHands, passHands, shuffleHands, skip, draw];

export function effectsUnder(rules: Rules, printed: Card): CardEffects {
  const { value, effects } = printed;
  const card: Ruled = {
    ...effects,
    hits: value === "+2" ? rules.drawTwoHits : effects.hits,
    swapHands: effects.swapHands || (rules.sevenZero && value === 7),
    passHands: rules.sevenZero && value === 0,
  };
  const implied = EFFECTS.filter((effect) => effect.appliesTo(card)).map((effect) => effect.implies(card, rules));
  const any = (key: keyof (typeof implied)[number]): boolean => implied.some((one) => one[key]);
  const summary = {
    hitsOne: any("hitsOne"),
    isAimed: any("isAimed"),
    costsTurn: any("costsTurn"),
    movesCards: any("movesCards"),
    exchangesHands: any("exchangesHands"),
    mayBeLast: mayBeLast(rules, printed),
  };
  // A spread would give each card's object a shape of its own in V8, and make games a twentieth slower.
  return Object.freeze(Object.assign({}, card, summary));
}

/** What the card does, in words for its player. */
export function describeEffects(rules: Rules, card: Card): ReturnType<Effect["words"]>[] {
  const effects = effectsUnder(rules, card);
  return EFFECTS.filter((effect) => effect.appliesTo(effects)).map((effect) => effect.words(effects, rules));
}

/** The seat that a card acts on if its player names none: the next, once any reverse has turned the play round. */
export function usualTarget(seats: Seats, card: CardEffects, seat: number): number {
  return card.reverse ? seats.seatBefore(seat) : seats.seatAfter(seat);
}
