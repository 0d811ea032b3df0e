import { PASS, Referee, type Rules, rulesTitle } from "../../core/index.js";
import { plural } from "../../io/text.js";
import type { GameRecord, Note } from "../../runner/records/record.js";
import { tableLines } from "../../runner/records/table-text.js";
import { describeFault, listPlaces, narrate } from "./story.js";

/** By phase. */
const PASSES: Readonly<Record<string, string>> = { drawn: "keeps it", jump: "does not jump in", more: "adds no card" };

function describeEnding(
  { outcome, winner, turns, score, players, fault }: GameRecord,
  { scoring, matchTo }: Rules,
): string[] {
  if (winner !== null && outcome !== "win")
    return [`${players[winner]} Wins!`, fault ? describeFault(fault, players) : "The others did not play to the end."];
  if (winner !== null && matchTo > 0)
    return [
      `${players[winner]} Wins!`,
      `The match took ${plural(turns, "turn")}, and was won with ${plural(score, "point")}.`,
    ];
  const length = `The game took ${plural(turns, "turn")}.`;
  if (winner !== null)
    return [`${players[winner]} Wins!`, scoring ? `${length} It scores ${plural(score, "point")}.` : length];
  if (fault) return [describeFault(fault, players)];
  return [
    outcome === "unfinished"
      ? `No one wins: the game is unfinished after ${plural(turns, "turn")}.`
      : "The players left before the end.",
  ];
}

/**
 * A recorded game turn by turn, in the console game's layout, up to any move that today's engine refuses. The lines are
 * made as they are asked for, because those of a long game do not fit in memory. With `step`, only that move is told.
 */
export function* retell(rules: Rules, record: GameRecord, step?: number): Generator<string> {
  const { players, moves } = record;
  const referee = Referee.fromStart(rules, record);
  const notes = new Map<number, Note[]>();
  for (const note of record.notes ?? []) notes.set(note.move, [...(notes.get(note.move) ?? []), note]);
  const notesAt = (move: number): string[] =>
    (notes.get(move) ?? []).map(({ seat, text }) => `${players[seat]} notes: ${text}`);
  let told = 0;
  const news = (): string[] => {
    const steps = narrate(referee.history("all", told), { rules, names: players, cardName: String, keepsNames: true });
    told = referee.eventCount;
    return steps.filter(({ event }) => event.type !== "deal").map(({ text }) => text);
  };

  yield `Game ${record.game}, deal ${record.deal}, under ${rulesTitle(rules)}`;
  for (const [index, move] of moves.entries()) {
    if (referee.whyRefused(move)) return;
    if (step !== undefined && index + 1 < step) {
      referee.apply(move);
      told = referee.eventCount;
      continue;
    }
    yield* news();
    const heading = `Move ${index + 1}`;
    yield* referee.isAskedInSecret && !step ? [heading] : ["", heading, ...tableLines(referee, players)];
    yield* notesAt(index);
    if (move === PASS) yield `${players[referee.turn]} ${PASSES[referee.phase]}.`;
    referee.apply(move);
    if (step !== undefined) return yield* news();
  }
  yield* news();
  if (record.outcome !== "win") yield* ["", ...tableLines(referee, players)];
  yield* [
    ...notesAt(moves.length),
    "",
    "***GAME OVER***",
    ...describeEnding(record, rules),
    ...listPlaces(referee, players),
  ];
}
