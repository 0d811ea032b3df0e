import { InputError, quote } from "../../input/errors.js";
import { LIMITS } from "../../input/limits.js";
import { suggest } from "../../input/nearest.js";
import { formatCount, parseBoolean, parseCount } from "../../input/numbers.js";
import type { Card } from "../cards/cards.js";

interface Switch {
  readonly about: string;
  /** Words to choose from, or a whole number's range. A switch with neither is true or false. */
  readonly choices?: readonly string[];
  readonly range?: readonly [number, number];
  /** Cards without which the switch would do nothing. */
  readonly needs?: { readonly cards: string; readonly test: (card: Card) => boolean };
}

const needsValue = (cards: string, ...values: Card["value"][]): Switch["needs"] => ({
  cards,
  test: (card) => values.includes(card.value),
});
const NEEDS_SPECIAL: Switch["needs"] = { cards: "special cards", test: (card) => !card.isNumber };

export const SWITCHES = {
  maxPlayers: { about: "the largest table allowed", range: [2, LIMITS.players] },
  handSize: { about: "cards dealt to each player", range: [1, LIMITS.handSize] },
  unlimitedDeck: { about: "a drawn card is replaced, so the pile never runs out" },
  openHands: { about: "everyone sees every hand" },
  voluntaryDraw: { about: "may draw while holding a playable card" },
  playDrawn: { about: "may play the card just drawn" },
  unoPenalty: { about: "cards drawn for a missed UNO call (0: no call)", range: [0, 20] },
  starter: { about: "how the first seat is found", choices: ["random", "highest-card"] },
  opening: {
    about: "what a special first card does",
    choices: ["number", "keep-plus-one", "official"],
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
    choices: ["challenge", "honest", "free"],
    needs: needsValue("W+4", "wild+4"),
  },
  scoring: { about: "the winner scores the cards left, after a last draw card is drawn" },
  stacking: {
    about: "a draw card may be answered with one of its kind",
    needs: needsValue("+1, +2 or W+4", "+1", "+2", "wild+4"),
  },
  sevenZero: { about: "a 7 swaps hands, a 0 passes all hands on", needs: needsValue("7 or 0", 7, 0) },
  drawToMatch: { about: "a draw goes on until a playable card comes" },
  numberFinish: { about: "only a number can be the last card", needs: NEEDS_SPECIAL },
  maxTurns: { about: "turns after which a game ends unfinished", range: [1, LIMITS.maxTurns] },
} as const satisfies Record<string, Switch>;

export type SwitchName = keyof typeof SWITCHES;
export const SWITCH_NAMES = Object.keys(SWITCHES) as SwitchName[];

type ValueOf<Spec> = Spec extends { choices: readonly (infer Choice)[] }
  ? Choice
  : Spec extends { range: unknown }
    ? number
    : boolean;
export type Switches = { readonly [Name in SwitchName]: ValueOf<(typeof SWITCHES)[Name]> };

export function switchOf(name: SwitchName): Switch {
  return SWITCHES[name];
}

export function describeValues(name: SwitchName): string {
  const { choices, range } = switchOf(name);
  return range ? range.map(formatCount).join(" to ") : (choices ?? ["true", "false"]).join(", ");
}

/** `where` reads on from the name in an error, as in " in house.yaml, line 3". */
export function parseSwitchName(name: string, where = ""): SwitchName {
  if (Object.hasOwn(SWITCHES, name)) return name as SwitchName;
  throw new InputError(`unknown switch ${quote(name)}${where}. ${suggest(name, SWITCH_NAMES)}`);
}

export function parseSwitchValue(name: SwitchName, value: unknown, where = ""): Switches[SwitchName] {
  const { choices, range } = switchOf(name);
  const text = typeof value === "object" ? JSON.stringify(value) : String(value);
  if (range) return parseCount(text, `${name}${where}`, ...range);
  const parsed = choices ? choices.find((choice) => choice === text.trim().toLowerCase()) : parseBoolean(text);
  if (parsed !== undefined) return parsed as Switches[SwitchName];
  throw new InputError(`${name}${where} cannot be ${quote(text)}. ${suggest(text, choices ?? ["true", "false"])}`);
}
