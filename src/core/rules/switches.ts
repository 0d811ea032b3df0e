import { InputError, quote } from "../../io/errors.js";
import { LIMITS } from "../../io/limits.js";
import { suggest } from "../../io/nearest.js";
import { formatCount, parseBoolean, parseCount } from "../../io/numbers.js";
import type { Card } from "../cards/cards.js";

interface Switch {
  readonly about: string;
  /** Words to choose from, or a whole number's range. A switch with neither is true or false. */
  readonly choices?: readonly string[];
  readonly range?: readonly [number, number];
  /** Its value in the built-in rule sets, and in rules that lack it. */
  readonly default?: boolean | number | string;
  /** Another switch's value, without which this one would do nothing. */
  readonly requires?: {
    readonly setting: string;
    readonly test: (rules: Readonly<Record<string, unknown>>) => boolean;
  };
  /** Cards without which the switch would do nothing. */
  readonly needs?: { readonly cards: string; readonly test: (card: Card, copies: number) => boolean };
}

const needsValue = (cards: string, ...values: Card["value"][]): Switch["needs"] => ({
  cards,
  test: (card) => values.includes(card.value),
});
const NEEDS_SPECIAL: Switch["needs"] = { cards: "special cards", test: (card) => !card.isNumber };
const NEEDS_DRAW_CARD: Switch["needs"] = { cards: "+1, +2 or W+4", test: (card) => card.effects.draw > 0 };
const NEEDS_WILD: Switch["needs"] = { cards: "wilds", test: (card) => card.isWild };

const requiresValue = (name: string, value: boolean): Switch["requires"] => ({
  setting: `${name}=${value}`,
  test: (rules) => rules[name] === value,
});

export const SWITCHES = {
  maxPlayers: { about: "the largest table allowed", range: [2, LIMITS.players] },
  handSize: { about: "cards dealt to each player", range: [1, LIMITS.handSize] },
  unlimitedDeck: { about: "a drawn card is replaced, so the pile never runs out" },
  openHands: { about: "everyone sees every hand" },
  voluntaryDraw: { about: "may draw while holding a playable card" },
  playDrawn: { about: "may play the card just drawn" },
  unoPenalty: { about: "cards drawn for a missed UNO call (0: no call)", range: [0, 20] },
  starter: { about: "how the first seat is found", choices: ["random", "highest-card", "seat-0"] },
  opening: {
    about: "what a special first card does",
    choices: ["number", "keep-plus-one", "official", "any"],
    needs: NEEDS_SPECIAL,
  },
  drawCardsOn: {
    about: "where a +1 or +2 may go",
    choices: ["printed", "match", "number", "printed-only"],
    needs: needsValue("+1 or +2", "+1", "+2"),
  },
  drawTwoHits: { about: "who draws for a +2", choices: ["next", "chosen"], needs: needsValue("+2", "+2") },
  wildFour: {
    about: "when a W+4 may be played",
    choices: ["challenge", "honest", "free", "last-resort"],
    needs: needsValue("W+4", "wild+4"),
  },
  scoring: { about: "the winner scores the cards left in the other hands" },
  stacking: {
    about: "a draw card may be answered with one of its kind",
    needs: NEEDS_DRAW_CARD,
  },
  sevenZero: { about: "a 7 swaps hands, a 0 passes all hands on", needs: needsValue("7 or 0", 7, 0) },
  drawToMatch: { about: "a draw goes on until a playable card comes" },
  numberFinish: { about: "only a number can be the last card", needs: NEEDS_SPECIAL },
  maxTurns: { about: "turns after which a game ends unfinished", range: [1, LIMITS.maxTurns] },
  matchTo: { about: "points that win a match (0: a single hand)", range: [0, LIMITS.matchPoints], default: 0 },
  finalDraw: {
    about: "a last draw card is drawn before scoring",
    default: true,
    needs: NEEDS_DRAW_CARD,
    requires: requiresValue("scoring", true),
  },
  stackWith: {
    about: "which draw cards may be stacked",
    choices: ["same", "up", "any", "no-wilds"],
    default: "same",
    needs: NEEDS_DRAW_CARD,
    requires: requiresValue("stacking", true),
  },
  mustPlayDrawn: {
    about: "a drawn card that fits has to be played",
    default: false,
    requires: requiresValue("playDrawn", true),
  },
  bluffBy: {
    about: "which other card makes a W+4 a bluff",
    choices: ["color", "match"],
    default: "color",
    needs: needsValue("W+4", "wild+4"),
    requires: {
      setting: "wildFour=challenge or honest",
      test: ({ wildFour }) => wildFour === "challenge" || wildFour === "honest",
    },
  },
  unoCaught: {
    about: "the chance, in percent, that a missed UNO call is noticed",
    range: [0, 100],
    default: 100,
    requires: { setting: "an unoPenalty", test: ({ unoPenalty }) => unoPenalty !== 0 },
  },
  reshuffle: {
    about: "the discards become the pile when it runs out",
    default: true,
    requires: requiresValue("unlimitedDeck", false),
  },
  reverseSkips: {
    about: "with two players at the table, a reverse costs the other a turn",
    default: true,
    needs: { cards: "reverses", test: (card) => card.effects.reverse },
  },
  drawSkips: { about: "the victim of a draw card also loses the turn", default: true, needs: NEEDS_DRAW_CARD },
  wildOnWild: { about: "a wild may be played on a wild", default: true, needs: NEEDS_WILD },
  wildFinish: {
    about: "a wild may be the last card",
    default: true,
    needs: NEEDS_WILD,
    requires: requiresValue("numberFinish", false),
  },
  challengeShowsHand: {
    about: "the challenger of a W+4 sees the challenged hand",
    default: false,
    needs: needsValue("W+4", "wild+4"),
    requires: {
      setting: "wildFour=challenge and openHands=false",
      test: ({ wildFour, openHands }) => wildFour === "challenge" && !openHands,
    },
  },
  playAnyAfterDraw: {
    about: "after a draw, any card that fits may be played",
    default: false,
    requires: requiresValue("playDrawn", true),
  },
  drawAgain: {
    about: "after a draw, a player may draw again or pass",
    default: false,
    requires: requiresValue("playDrawn", true),
  },
  knockOutAt: {
    about: "a player who holds this many cards is out (0: no limit)",
    range: [0, LIMITS.deckCards],
    default: 0,
  },
  playOn: { about: "when a player goes out, the others play on for the places", default: false },
  playSeveral: { about: "more cards of the same number may follow a number card, in the same turn", default: false },
  jumpIn: {
    about: "whoever holds the very card that was just played may play it out of turn",
    default: false,
    needs: { cards: "coloured card twice", test: (card, copies) => !card.isWild && copies > 1 },
  },
} as const satisfies Record<string, Switch>;

export type SwitchName = keyof typeof SWITCHES;
export const SWITCH_NAMES = Object.keys(SWITCHES) as SwitchName[];

type ValueOf<Spec> = Spec extends { choices: readonly (infer Choice)[] }
  ? Choice
  : Spec extends { range: unknown }
    ? number
    : boolean;
export type Switches = { readonly [Name in SwitchName]: ValueOf<(typeof SWITCHES)[Name]> };

type Defaulted = {
  [Name in SwitchName]: (typeof SWITCHES)[Name] extends { default: unknown } ? Name : never;
}[SwitchName];

export const SWITCH_DEFAULTS = Object.fromEntries(
  Object.entries(SWITCHES).flatMap(([name, spec]) => ("default" in spec ? [[name, spec.default]] : [])),
) as Pick<Switches, Defaulted>;

export function switchNamed(name: SwitchName): Switch {
  return SWITCHES[name];
}

export function describeValues(name: SwitchName): string {
  const { choices, range } = switchNamed(name);
  return range ? range.map(formatCount).join(" to ") : (choices ?? ["true", "false"]).join(", ");
}

/** `where` reads on from the name in an error, as in " in house.yaml, line 3". */
export function parseSwitchName(name: string, where = ""): SwitchName {
  if (Object.hasOwn(SWITCHES, name)) return name as SwitchName;
  throw new InputError(`unknown switch ${quote(name)}${where}. ${suggest(name, SWITCH_NAMES)}`);
}

export function parseSwitchValue(name: SwitchName, value: unknown): Switches[SwitchName] {
  const { choices, range } = switchNamed(name);
  const text = typeof value === "object" ? JSON.stringify(value) : String(value);
  if (range) return parseCount(text, name, ...range);
  const parsed = choices ? choices.find((choice) => choice === text.trim().toLowerCase()) : parseBoolean(text);
  if (parsed !== undefined) return parsed as Switches[SwitchName];
  throw new InputError(`${name} cannot be ${quote(text)}. ${suggest(text, choices ?? ["true", "false"])}`);
}
