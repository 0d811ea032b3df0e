// The built-in facts. To add one, add its entry here: `list`, --facts, --by and `find` all read this table.
import { type Card, keptWin, VALUES } from "../core/index.js";
import { plural } from "../io/text.js";
import type { FactSpec, FactValue } from "./fact.js";
import type { GameScan } from "./scan.js";

export interface BuiltInFact {
  readonly of: FactSpec["of"];
  readonly about: string;
  /** The deal decides it before the first move, so no strategy can influence it. */
  readonly isOfDeal?: true;
  /** If it counts the dealt copies of a face: what a report calls that face. */
  readonly face?: string;
  /** Unless players leave the table it reads only the referee, which saves the pass over the game's events. */
  readonly skipsEvents?: true;
  /** The words that a report uses for a player who has this value. */
  who?(value: number): string;
  /** A game's fact ignores the seat. */
  read(scan: GameScan, seat: number): FactValue;
}

const BLUFF = 1;

const isWild = (card: Card): boolean => card.isWild;
const isAction = (card: Card): boolean => !card.isWild && !card.isNumber;
const faces = new WeakMap<Card, string>();

function faceName(card: Card): string {
  if (card.isNumber) return "number";
  // A spreadsheet would take "+2" for a formula.
  if (!faces.has(card)) faces.set(card, String(card.value).replace(/^\+/, "draw+"));
  return faces.get(card) as string;
}

const FACE_WORDS: Readonly<Record<string, string>> = { "+1": "draw one", "+2": "draw two", "wild+4": "wild four" };

/** For each standard face, and for all invented cards together. */
function copiesFacts(): Record<string, BuiltInFact> {
  const entries = [...VALUES, "invented card"].map((value, index): [string, BuiltInFact] => {
    const face = FACE_WORDS[value] ?? String(value);
    const hasFace = ({ valueIndex }: Card): boolean => Math.min(valueIndex, VALUES.length) === index;
    const fact: BuiltInFact = {
      of: "player",
      about: `the ${face}s that it was dealt${value === "wild" ? ", without wild fours" : ""}`,
      isOfDeal: true,
      face,
      who: (copies) => `dealt ${plural(copies, typeof value === "number" ? `${face}-card` : face)}`,
      read: (scan, seat) => scan.countDealt(seat, hasFace),
    };
    return [`copies_of_${face.replace(" ", "_")}`, fact];
  });
  return Object.fromEntries(entries);
}

export const BUILT_IN_FACTS: Readonly<Record<string, BuiltInFact>> = {
  opening_card: {
    of: "game",
    about: "the card that play opened on, such as R5",
    isOfDeal: true,
    read: ({ opening }) => opening.toString(),
  },
  opening_face: {
    of: "game",
    about: "the kind of that card, such as number, skip, draw+2 or wild",
    isOfDeal: true,
    read: ({ opening }) => faceName(opening),
  },
  reshuffles: {
    of: "game",
    about: "how often the discards were shuffled into a new pile",
    read: (scan) => scan.count("reshuffle"),
  },
  lead_changes: {
    of: "game",
    about: "how often a different player came to hold the fewest cards",
    read: (scan) => scan.leadChanges,
  },
  winner_deficit: {
    of: "game",
    about: "the most cards that the winner was behind by, which is the size of its comeback",
    read: ({ referee, maxDeficit }) => maxDeficit[keptWin(referee)] ?? null,
  },
  hands: {
    of: "game",
    about: "the hands that a match took",
    skipsEvents: true,
    read: ({ referee }) => referee.handNumber + 1,
  },
  first_seat: {
    of: "player",
    about: "whether it had the first seat, before the opening card acted",
    isOfDeal: true,
    who: (value) => (value ? "in the first seat" : "in a later seat"),
    skipsEvents: true,
    read: ({ referee }, seat) => referee.firstSeat === seat,
  },
  started: {
    of: "player",
    about: "whether it took the first turn, after the opening card acted",
    isOfDeal: true,
    who: (value) => (value ? "who takes the first turn" : "who does not take the first turn"),
    skipsEvents: true,
    read: ({ referee }, seat) => referee.starter === seat,
  },
  opening_wilds: {
    of: "player",
    about: "the wilds that it was dealt",
    isOfDeal: true,
    who: (value) => `dealt ${plural(value, "wild")}`,
    read: (scan, seat) => scan.countDealt(seat, isWild),
  },
  opening_actions: {
    of: "player",
    about: "the coloured cards other than numbers that it was dealt",
    isOfDeal: true,
    who: (value) => `dealt ${plural(value, "action card")}`,
    read: (scan, seat) => scan.countDealt(seat, isAction),
  },
  max_hand: {
    of: "player",
    about: "the most cards that it held",
    who: (value) => `whose largest hand was ${plural(value, "card")}`,
    read: (scan, seat) => scan.maxHand[seat],
  },
  max_deficit: {
    of: "player",
    about: "the most cards that it held beyond the shortest hand",
    who: (value) => (value ? `who was ${plural(value, "card")} behind at worst` : "who was never behind"),
    read: (scan, seat) => scan.maxDeficit[seat],
  },
  cards_left: {
    of: "player",
    about: "the cards that it held at the end, or when it was knocked out",
    skipsEvents: true,
    read: ({ referee, lostHand }, seat) => referee.handSize(seat) + lostHand[seat],
  },
  cards_drawn: {
    of: "player",
    about: "the cards that it drew, penalties included",
    skipsEvents: true,
    read: ({ referee }, seat) => referee.cardsDrawn(seat),
  },
  missed_calls: {
    of: "player",
    about: "how often it failed to call UNO",
    read: (scan, seat) => scan.count("missed-uno", seat),
  },
  challenges_made: {
    of: "player",
    about: "how often it challenged a W+4",
    read: (scan, seat) => scan.count("challenge", seat),
  },
  challenges_won: {
    of: "player",
    about: "how often such a challenge caught a bluff",
    read: (scan, seat) => scan.count("challenge", seat, BLUFF),
  },
  hands_won: {
    of: "player",
    about: "the hands of a match in which it went out",
    read: (scan, seat) =>
      scan.referee.rules.matchTo > 0 ? scan.count("hand-end", undefined, seat) : +(keptWin(scan.referee) === seat),
  },
  turn_order: {
    of: "player",
    about: "its place in the order of play, from 1 for the first seat, before the opening card acted",
    isOfDeal: true,
    who: (value) => `in place ${value} of the turn order`,
    skipsEvents: true,
    read: ({ referee: { firstSeat, players } }, seat) => ((seat - firstSeat + players) % players) + 1,
  },
  ...copiesFacts(),
};

/** Undefined for a user's fact. */
export function builtInFact(name: string): BuiltInFact | undefined {
  return Object.hasOwn(BUILT_IN_FACTS, name) ? BUILT_IN_FACTS[name] : undefined;
}
