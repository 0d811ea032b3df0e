import {
  checkPosition,
  checkSeat,
  checkTable,
  type EngineMove,
  type Position,
  Referee,
  RULE_SETS,
  type Rules,
} from "../../core/index.js";
import { checkFormat, type DataPart, readData } from "../../io/data-file.js";
import { readScenarioRules } from "../../io/rule-files/rule-file.js";
import type { NamedStart } from "../../runner/records/record.js";
import { type Expectations, scenarioSchemaFor, type WrittenScenario } from "./schema.js";

export interface Scenario {
  readonly name: string;
  /** What it was read from, for line numbers. */
  readonly source: DataPart;
  readonly rules: Rules;
  readonly start: NamedStart;
  readonly moves: readonly EngineMove[];
  readonly expect: Expectations;
  /** Whose move `chooses` and `avoids` test, as it would be typed in the file's folder. */
  readonly strategy?: string;
}

export const testsChoice = ({ expect }: Scenario): boolean => Boolean(expect.chooses ?? expect.avoids);

const TABLE_KEYS = ["hands", "top", "discards", "pile", "turn", "direction", "scores"];

const seatNames = (players: number): string[] => Array.from({ length: players }, (_, seat) => `P${seat}`);

function checkSeatAt(data: DataPart, seat: number | null | undefined, players: number): void {
  data.blame(() => checkSeat(seat ?? 0, players));
}

function laidStart(data: DataPart, written: WrittenScenario, rules: Rules): NamedStart {
  const { hands, top, discards = [], pile = [], turn = 0, direction = 1, scores } = written;
  if (!hands) data.refuse('"hands" is missing. Add one for each seat, like hands: [[B1, B2], [R5]].');
  if (!top) data.refuse('"top" is missing. Add the card that is showing, like top: R5.');
  const position = { hands, top: top.card, color: top.color, discards, pile, turn, direction, scores };
  checkPosition(position, rules, (path, check) => data.at(...path).blame(check));
  return { players: seatNames(hands.length), position, first: turn, cards: pile };
}

function dealtStart(data: DataPart, deal: NonNullable<WrittenScenario["deal"]>, rules: Rules): NamedStart {
  const clash = TABLE_KEYS.find((key) => data.has(key));
  if (clash) data.at(clash).refuse(`"deal" sets the whole table, so "${clash}" cannot go with it. Keep one.`);
  data.at("deal", "players").blame(() => checkTable(rules, deal.players));
  checkSeatAt(data.at("deal", "first"), deal.first, deal.players);
  if (deal.first !== undefined && rules.starter !== "random") {
    const why =
      rules.starter === "seat-0"
        ? "seat 0 starts. Leave this out."
        : "the highest card starts. List those cards first instead.";
    data.at("deal", "first").refuse(`under these rules ${why}`);
  }
  const start = { players: seatNames(deal.players), first: deal.first ?? 0, cards: deal.cards };
  const dealt = Referee.fromStart(rules, start).chance.cards;
  const lacking = deal.cards.find((card, index) => index < dealt.length && card !== dealt[index]);
  if (lacking) data.at("deal", "cards").refuse(`the deck has no ${lacking} left to deal. Use another card.`);
  return start;
}

function parseScenario(data: DataPart, path: string, defaultName: string, defaultRules: Rules): Scenario {
  checkFormat(data);
  const rules = data.has("rules") ? readScenarioRules(data.at("rules"), path) : defaultRules;
  const written = data.check(scenarioSchemaFor(rules));
  const { name, deal, strategy, moves = [], expect = {} } = written;
  const start = deal ? dealtStart(data, deal, rules) : laidStart(data, written, rules);
  for (const key of ["turn", "winner"] as const) checkSeatAt(data.at("expect", key), expect[key], start.players.length);
  return { name: name || defaultName, source: data, rules, start, moves, expect, strategy };
}

function listEntries(data: DataPart): DataPart[] {
  if (!Array.isArray(data.value)) return [data];
  if (data.value.length === 0) data.refuse("the list of scenarios is empty. Add one.");
  return data.value.map((_, index) => data.at(index));
}

/** The scenarios in what was read from `path`: one, or a list. Each must expect something. */
export function parseScenarios(data: DataPart, path: string): Scenario[] {
  return listEntries(data).map((entry, index) => {
    const scenario = parseScenario(entry, path, `scenario ${index + 1}`, RULE_SETS.simple.rules);
    const { illegal = [], ...rest } = scenario.expect;
    if (illegal.length + Object.keys(rest).length === 0) {
      entry.at("expect").refuse("this scenario expects nothing. Add what must hold, like expect: {turn: 1}.");
    }
    if (scenario.strategy !== undefined && !testsChoice(scenario))
      entry.at("strategy").refuse("nothing is expected of this strategy. Add expect: {chooses: [R5]} or avoids.");
    return scenario;
  });
}

/** The table of a file with one scenario, to play from. Its moves and expectations are not needed. */
export function readTable(path: string, defaultRules: Rules): { rules: Rules; position: Position } {
  const [entry, second] = listEntries(readData(path, "a scenario"));
  second?.refuse("this is a second scenario, and a game has one table. Put the one to play in a file of its own.");
  const { rules, start } = parseScenario(entry, path, "", defaultRules);
  const position = start.position ?? entry.at("deal").refuse('a table to play from needs "hands" and "top" instead.');
  return { rules, position };
}
