import { rulesTitle } from "../../core/index.js";
import type { Plain } from "../../io/plain.js";
import { oneLine, plural } from "../../io/text.js";
import { countText, durationText, fairShareText, rateText } from "../../report/figures.js";
import { indented, tableText } from "../../report/terminal.js";
import { parseRecord } from "../../runner/records/record.js";
import { stepThrough } from "../../runner/records/replay.js";
import { tableLines } from "../../runner/records/table-text.js";
import type { Finding, Verdict } from "./check.js";

const LONGEST_LIST = 200;

const WORDS: Readonly<Record<Finding["kind"], readonly [what: string, advice: string]>> = {
  load: ["It does not load", "Mend that first: nothing else can be tried."],
  illegal: [
    "It makes illegal moves",
    "Return one of the moves in the list that choose is given. That list is never empty.",
  ],
  crash: [
    "It crashes",
    "Look at that place in your code. A move such as draw has no card, and a hidden hand is undefined.",
  ],
  timeout: ["It runs out of time", "Make sure that every loop ends. If it only thinks slowly, raise --move-timeout."],
  chance: [
    "It uses chance that does not come from the seed, so its games cannot be replayed",
    "Use the rng that create is given (a program: the seed in its start message), and not Math.random() or the clock.",
  ],
  state: [
    "It keeps something from one game to the next, so its results depend on the number of workers",
    "Move every variable that changes into create (a program: reset them at each start message).",
  ],
};

function exampleText({ rules, record: stored }: Plain<NonNullable<Finding["example"]>>): string[] {
  const record = parseRecord(stored, rules);
  const referee = stepThrough(rules, record)(record.moves.length + 1);
  const table = [...tableLines(referee, record.players), `Legal moves: ${referee.legalMoves().join(", ")}`];
  return [`  It first happened under ${rulesTitle(rules)}, at this table:`, indented(table)];
}

function findingText({ kind, message, games, example }: Plain<Finding>): string {
  const [what, advice] = WORDS[kind];
  return [
    `${what}${games > 0 ? ` (${plural(games, "game")})` : ""}:`,
    `  ${message}`,
    ...(example ? exampleText(example) : []),
    `  ${advice}`,
  ].join("\n");
}

function globalsText(names: readonly string[]): string {
  return [
    "It changes globals or built-in classes, which other bots in its thread would see:",
    `  ${oneLine(names.join(", "), LONGEST_LIST)}`,
    "  It may then have to play in a thread of its own, which is far slower. Declare each variable with const or let, and leave built-in classes alone.",
  ].join("\n");
}

export function checkText({ strategy, seed, tables, findings, untried, globals }: Plain<Verdict>): string {
  const rows = tables.map(({ rules, players, games, faults, winRate, microsecondsPerMove }) => [
    rules,
    ...[players, games, faults].map(countText),
    rateText(winRate),
    fairShareText(players),
    durationText(microsecondsPerMove),
  ]);
  const head = ["rules", "players", "games", "faults", "win rate (95%)", "fair share", "a move"];
  const skipped = untried.map((kind) =>
    kind === "chance" ? "chance from outside the seed" : "state kept between games",
  );
  const verdict =
    findings.length === 0
      ? `${strategy} passes: no illegal move, no crash, no chance from outside the seed, and no state kept between games.`
      : `${strategy} has ${plural(findings.length, "problem")}.${skipped.length > 0 ? ` Not tried until then: ${skipped.join("; ")}.` : ""}`;
  const table =
    rows.length > 0
      ? [`${strategy} against random, with the seed ${seed}\n${tableText({ head, rows, textColumns: 1 })}`]
      : [];
  return [...table, ...findings.map(findingText), ...(globals ? [globalsText(globals)] : []), verdict].join("\n\n");
}
