import { InputError } from "../../io/errors.js";
import { checkKeys } from "../../io/keys.js";
import { LIMITS } from "../../io/limits.js";
import { parseCount } from "../../io/numbers.js";
import type { Card } from "../cards/cards.js";
import type { Move } from "../game/move.js";
import { type Cards, checkPosition, type Position, parseCards, parseTop } from "../game/position.js";
import { chooseSeed } from "../random/keys.js";
import { defineRules, type GivenRules, IN_MEMORY, isPairs, type RulesOrigin } from "../rules/define-rules.js";
import { internRules } from "../rules/kept-rules.js";
import { isFrozenRules, type Rules } from "../rules/rule-sets.js";
import { ruleFileIn, type SwitchSettings, withSettings } from "../rules/settings.js";
import { checkTable, show } from "../rules/validate.js";
import { Referee } from "./referee.js";
import type { Game } from "./view.js";

export interface GameOptions {
  /** A name such as "sesame" or "classic+stacking", what a rule file would hold, or a view's `rules`. By default "simple". */
  readonly rules?: GivenRules;
  readonly set?: SwitchSettings;
  /** By default a fresh one. */
  readonly seed?: string | number;
  /** By default 2, or the number of `hands`. */
  readonly players?: number;
  /** Which of the seed's deals, as `run` numbers them. By default 0. */
  readonly deal?: number;
  /** With `top`, a position to start from in place of a deal. These keys mean what they do in a scenario. */
  readonly hands?: readonly Cards[];
  readonly top?: Card | string;
  readonly discards?: Cards;
  readonly pile?: Cards;
  readonly turn?: number;
  readonly direction?: 1 | -1;
  readonly scores?: readonly number[];
  /** Moves to make at once. */
  readonly moves?: readonly (Move | string)[];
}

const POSITION_KEYS = ["hands", "top", "discards", "pile", "turn", "direction", "scores"] as const;
const KEYS: readonly string[] = ["rules", "set", "seed", "players", "deal", "moves", ...POSITION_KEYS];

const isPositionKey = (key: string): key is (typeof POSITION_KEYS)[number] => POSITION_KEYS.includes(key as never);

/** Rules from a name or an object. */
export function rulesFrom(given: GivenRules, origin = IN_MEMORY): Rules {
  if (typeof given !== "string") return isFrozenRules(given) ? given : internRules(defineRules(given, origin));
  return ruleFileIn(given) ? internRules(origin.baseOf(given)) : origin.baseOf(given);
}

function readPosition(options: GameOptions, rules: Rules): Position | undefined {
  if (!Object.keys(options).some((key) => isPositionKey(key) && options[key] !== undefined)) return undefined;
  const { hands, top, discards = [], pile = [], turn = 0, direction = 1, scores, players } = options;
  if (!Array.isArray(hands) || top === undefined)
    throw new InputError('a position needs "hands" and "top", like hands: [["B1", "B2"], ["R5"]], top: "R2".');
  if (players !== undefined && players !== hands.length)
    throw new InputError(`players is ${show(players)}, but there are ${hands.length} hands. Leave players out.`);
  const cards = (given: Cards): Card[] => parseCards(String(given), rules);
  const { card, color } = parseTop(top, rules);
  const laid = { hands: hands.map(cards), top: card, color, discards: cards(discards), pile: cards(pile) };
  const position = { ...laid, turn, direction, scores: scores && [...scores] };
  checkPosition(position, rules);
  return position;
}

function checkOptions(options: GameOptions): void {
  checkKeys("startGame", KEYS, options);
  if (!isPairs(options.set ?? {})) throw new InputError("set must be an object of switches, like { handSize: 7 }.");
  if (!Array.isArray(options.moves ?? [])) throw new InputError('moves must be a list, like ["R5", "W red"].');
  if (!Array.isArray(options.scores ?? [])) throw new InputError("scores must be a list, like [120, 0].");
}

export function startGameIn(origin: RulesOrigin, options: GameOptions): Game {
  checkOptions(options);
  const rules = withSettings(rulesFrom(options.rules ?? "simple", origin), options.set ?? {});
  const position = readPosition(options, rules);
  const players = position?.hands.length ?? options.players ?? 2;
  if (!position) checkTable(rules, players);
  const deal = parseCount(options.deal ?? 0, "deal", 0, LIMITS.gamesPerCommand);
  const game = Referee.fromSeed(rules, players, chooseSeed(options.seed), deal, position).asGame();
  for (const move of options.moves ?? []) game.play(move);
  return game;
}

/** A game to step through by hand: dealt from a seed, or laid out from a position. */
export function startGame(options: GameOptions = {}): Game {
  return startGameIn(IN_MEMORY, options);
}
