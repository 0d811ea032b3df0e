import { PASS, type Referee, type Rules, titleOf } from "../core/index.js";
import { plural } from "../output/text.js";
import type { GameRecord, Note } from "../storage/records/record.js";
import { replay } from "../storage/records/replay.js";
import { tableLines } from "../storage/records/table-text.js";
import { faultText } from "./live-game.js";
import { tell } from "./story.js";

function endingOf(
  { outcome, winner, turns, score, players, fault }: GameRecord,
  { scoring, matchTo }: Rules,
): string[] {
  if (winner !== null && matchTo > 0)
    return [
      `${players[winner]} Wins!`,
      `The match took ${plural(turns, "turn")}, and was won with ${plural(score, "point")}.`,
    ];
  const length = `The game took ${plural(turns, "turn")}.`;
  if (winner !== null)
    return [`${players[winner]} Wins!`, scoring ? `${length} It scores ${plural(score, "point")}.` : length];
  if (fault) return [faultText(fault, players)];
  return [
    outcome === "unfinished"
      ? `No one wins: the game is unfinished after ${plural(turns, "turn")}.`
      : "The players left before the end.",
  ];
}

/** A recorded game turn by turn, in the console game's layout, with how today's engine differs from it, if it does. */
export function retell(rules: Rules, record: GameRecord): { lines: string[]; mismatch: string | undefined } {
  const { players } = record;
  const lines = [`Game ${record.game}, deal ${record.deal}, under ${titleOf(rules)}`];
  const notes = new Map<number, Note[]>();
  for (const note of record.notes ?? []) notes.set(note.move, [...(notes.get(note.move) ?? []), note]);
  let told = 0;
  const catchUp = (referee: Referee): void => {
    const beats = tell(referee.history("all", told), { rules, names: players, cardName: String, keepsNames: true });
    lines.push(...beats.filter(({ event }) => event.type !== "deal").map(({ text }) => text));
    told = referee.eventCount;
  };
  let moves = 0;
  const addNotes = (): void => {
    for (const { seat, text } of notes.get(moves++) ?? []) lines.push(`${players[seat]} notes: ${text}`);
  };
  const mismatch = replay(rules, record, {
    beforeMove(referee, move) {
      catchUp(referee);
      if (referee.phase !== "drawn") lines.push("", ...tableLines(referee, players));
      addNotes();
      if (move === PASS) lines.push(`${players[referee.turn]} keeps it.`);
    },
    atEnd(referee) {
      catchUp(referee);
      if (record.winner === null) lines.push("", ...tableLines(referee, players));
      addNotes();
      lines.push("", "***GAME OVER***", ...endingOf(record, rules));
    },
  });
  return { lines, mismatch };
}
