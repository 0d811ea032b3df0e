import { type Card, inHandOrder, Referee, type Rules } from "../../core/index.js";
import { gameResult } from "../../runner/records/record.js";
import { tableLines } from "../../runner/records/table-text.js";
import { Situations } from "../shared/coverage/coverage.js";
import type { Scenario } from "./file.js";
import type { Expectations } from "./schema.js";

export interface Mismatch {
  readonly what: string;
  readonly expected: string;
  readonly actual: string;
}

export interface ScenarioFailure {
  /** The file and line of the first thing that does not hold. */
  readonly where: string;
  /** The move that was refused, or else the last one, with the table before it. It counts from 1. */
  readonly move?: { readonly number: number; readonly text: string; readonly tableBefore: readonly string[] };
  /** The table that the expectations were held against. There is none if a move was refused. */
  readonly table?: readonly string[];
  readonly mismatches: readonly Mismatch[];
}

const listText = (items: readonly unknown[]): string => `[${items.join(", ")}]`;
const placesText = (places: readonly (number | null | undefined)[]): string =>
  listText(places.map((place) => place ?? "none"));
const handsText = (hands: readonly (readonly Card[])[], rules: Rules): string =>
  listText(hands.map((hand) => listText(inHandOrder(hand, rules))));

/** Each expectation beside what is so, as texts that are equal exactly when it holds. */
function expectedAndActual(referee: Referee, expect: Expectations): Record<string, [unknown, unknown]> {
  const { top, hands, handSizes, discards, legal } = expect;
  const isOver = referee.isOver;
  const view = referee.view(referee.turn);
  const offered = referee.legalMoves();
  const wanted = legal && new Set(legal.map((move) => referee.listedForm(move)));
  const inOfferedOrder = wanted && new Set([...offered.filter((move) => wanted.has(move)), ...wanted]);
  return {
    winner: [expect.winner === null ? "none" : expect.winner, gameResult(referee).winner ?? "none"],
    places: [expect.places && placesText(expect.places), placesText(referee.places)],
    over: [expect.over, isOver],
    score: [expect.score, referee.score],
    scores: [expect.scores && listText(expect.scores), listText(referee.scores)],
    turn: [expect.turn, isOver ? "none: the game is over" : referee.turn],
    turns: [expect.turns, referee.turns],
    direction: [expect.direction, referee.direction],
    top: top?.color ? [`${top.card} ${top.color}`, referee.topText] : [top?.card, referee.top],
    hands: [hands && handsText(hands, referee.rules), handsText(referee.hands, referee.rules)],
    handSizes: [handSizes && listText(handSizes), listText(view.handSizes)],
    discards: [discards && listText(discards), listText(view.discards)],
    pileSize: [expect.pileSize, referee.rules.unlimitedDeck ? "unlimited" : view.pileSize],
    legal: [inOfferedOrder && listText([...inOfferedOrder]), listText(offered)],
  };
}

function findMismatches(referee: Referee, expect: Expectations): Mismatch[] {
  const unequal = Object.entries(expectedAndActual(referee, expect))
    .filter(([, [expected, actual]]) => expected !== undefined && String(expected) !== String(actual))
    .map(([what, [expected, actual]]) => ({ what, expected: String(expected), actual: String(actual) }));
  const allowed = (expect.illegal ?? [])
    .filter((move) => referee.isLegal(move))
    .map((move) => ({ what: "illegal", expected: `${move} is refused`, actual: `${move} is allowed` }));
  return [...unequal, ...allowed];
}

/** Plays the scenario, and gives what went wrong, if anything did. What it puts to the test is added to `situations`. */
export function runScenario(scenario: Scenario, situations = new Situations()): ScenarioFailure | undefined {
  const { rules, start, moves, expect, source } = scenario;
  const referee = Referee.fromStart(rules, start);
  if (!start.position) situations.addDeal(referee.top);
  let move: ScenarioFailure["move"];
  for (const [index, next] of moves.entries()) {
    const refusal = referee.whyRefused(next);
    if (refusal || index === moves.length - 1) {
      move = { number: index + 1, text: String(next), tableBefore: tableLines(referee, start.players) };
    }
    if (refusal) {
      const mismatch = { what: "move", expected: `${next} is allowed`, actual: `refused: ${refusal}` };
      return { where: source.at("moves", index).where, move, mismatches: [mismatch] };
    }
    situations.apply(referee, next);
  }
  if (expect.legal) situations.addLegalList(referee);
  for (const tried of expect.illegal ?? []) if (!referee.isLegal(tried)) situations.addRefusal(referee, tried);
  const mismatches = findMismatches(referee, expect);
  if (mismatches.length === 0) return undefined;
  const { where } = source.at("expect", mismatches[0].what);
  return { where, move, table: tableLines(referee, start.players), mismatches };
}
