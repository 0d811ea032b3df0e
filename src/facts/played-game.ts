// What a user's facts are given, and what their file exports.
import { type Card, finalPlaces, type GameEvent, keptWin, NO_SEAT, type Rules, reportsPlaces } from "../core/index.js";
import { suggest } from "../io/nearest.js";
import { BUILT_IN_FACTS, builtInFact } from "./built-in.js";
import type { FactValue } from "./fact.js";
import type { GameScan } from "./scan.js";

/** A game that has ended, with every hidden card. Lists by player are in the order of the seats. */
export interface PlayedGame {
  readonly rules: Rules;
  /** The strategies' names. */
  readonly players: readonly string[];
  /** The seat that won, or null for an unfinished game. */
  readonly winner: number | null;
  /** Each seat's place, from 1, under rules by which players leave the table. */
  readonly places?: readonly number[];
  /** The seat that was to go first, and the one that did once the opening card had acted. */
  readonly firstSeat: number;
  readonly starter: number;
  readonly turns: number;
  readonly score: number;
  /** The hands as they were dealt, and as they were at the end. */
  readonly openingHands: readonly (readonly Card[])[];
  readonly hands: readonly (readonly Card[])[];
  readonly events: readonly GameEvent[];
  /** A built-in fact of this game. A player's fact needs the seat. */
  fact(name: string, seat?: number): FactValue;
}

type Answer = number | boolean | string | null | undefined;

const OF_DEAL = ["rules", "firstSeat", "starter", "openingHands", "fact"] as const;

/** What is settled before the first move. */
type Deal = Pick<PlayedGame, (typeof OF_DEAL)[number]>;

/** Each key is a fact's name. Null or undefined means that it has no value. */
interface FactsOf<Game> {
  readonly game?: Readonly<Record<string, (game: Game) => Answer>>;
  readonly player?: Readonly<Record<string, (game: Game, seat: number) => Answer>>;
}

/** The default export of a file of facts. */
export interface Facts extends FactsOf<PlayedGame> {
  readonly deal?: FactsOf<Deal>;
}

/** A report says that no player can have caused a fact of the deal, so such a fact must not read the play. */
export function onlyTheDeal(game: PlayedGame): PlayedGame {
  const refuse = (name: string): never => {
    throw new Error(`it is a fact of the deal, but reads ${name}. Move it out of deal`);
  };
  const fact: Deal["fact"] = (name, seat) =>
    builtInFact(name) && !builtInFact(name)?.isOfDeal ? refuse(name) : game.fact(name, seat);
  const read = (_: PlayedGame, key: keyof Deal): unknown =>
    key === "fact" ? fact : OF_DEAL.includes(key) || !Object.hasOwn(game, key) ? game[key] : refuse(key);
  return new Proxy({} as PlayedGame, { get: read });
}

function readBuiltIn(scan: GameScan, name: string, seat: number | undefined): FactValue {
  const fact = builtInFact(name);
  if (!fact)
    throw new Error(
      `there is no built-in fact ${name}. ${suggest(String(name), Object.keys(BUILT_IN_FACTS)).replace(/\.$/, "")}`,
    );
  if (fact.of === "game") return fact.read(scan, 0);
  if (seat !== undefined && Number.isInteger(seat) && seat in scan.maxHand) return fact.read(scan, seat);
  throw new Error(`${name} is a player's fact, so it needs a seat, as in game.fact("${name}", seat)`);
}

/** Each list is a new copy, so that one fact cannot change what the next one reads. */
export function playedGame(scan: GameScan, players: readonly string[]): PlayedGame {
  const { referee } = scan;
  const winner = keptWin(referee);
  const { rules, firstSeat, starter, turns, score } = referee;
  let events: readonly GameEvent[] | undefined;
  return Object.freeze({
    rules,
    winner: winner === NO_SEAT ? null : winner,
    ...(reportsPlaces(rules) && { places: Object.freeze(finalPlaces(referee)) }),
    firstSeat,
    starter,
    turns,
    score,
    fact: (name: string, seat?: number) => readBuiltIn(scan, name, seat),
    get players() {
      return [...players];
    },
    get openingHands() {
      return players.map((_, seat) => scan.dealtTo(seat));
    },
    get hands() {
      return referee.hands;
    },
    get events() {
      events ??= referee.history("all").map((event) => Object.freeze(event));
      return [...events];
    },
  });
}
