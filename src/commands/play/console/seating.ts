import { checkTable } from "../../../core/index.js";
import { InputError } from "../../../io/errors.js";
import { plural } from "../../../io/text.js";
import type { PlaySession } from "../live-game.js";
import type { Terminal } from "./terminal.js";

/** Why this many cannot play, if they cannot. */
function explainTableRefusal(players: number, { rules, position }: PlaySession, computers: number): string | undefined {
  if (players <= computers) return `${plural(computers, "computer player")} and a person need ${computers + 1} seats.`;
  if (position)
    return players === position.hands.length ? undefined : `This deal is for ${position.hands.length} players.`;
  try {
    checkTable(rules, players);
    return undefined;
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw error;
  }
}

/** Refuses a session at which no answer to the first question would do. */
export function checkSeats(session: PlaySession, computers: number): void {
  const { rules, position } = session;
  const seats = position?.hands.length ?? rules.maxPlayers;
  if (computers >= seats) {
    throw new InputError(`the table has ${seats} seats, and one is yours. Give --opponent at most ${seats - 1} times.`);
  }
  if (!position) checkTable(rules, Math.max(2, computers + 1));
}

export async function askPlayerCount(terminal: Terminal, session: PlaySession, computers: number): Promise<number> {
  const { maxPlayers } = session.rules;
  for (;;) {
    terminal.print(`Please enter how many players (between 2-${maxPlayers}) will be playing:`);
    const answer = await terminal.ask();
    const players = /^\d+$/.test(answer) ? Number(answer) : 0;
    const isInRange = players >= 2 && players <= maxPlayers;
    const objection = isInRange ? explainTableRefusal(players, session, computers) : "Invalid Choice!";
    if (objection === undefined) return players;
    terminal.print(objection);
  }
}

/** Two characters as a reader counts them, in capitals. */
function readInitials(answer: string): string | undefined {
  const letters = [...new Intl.Segmenter().segment(answer.normalize())].map(({ segment }) => segment);
  if (letters.length !== 2 || /[\p{C}\s]/u.test(answer)) return undefined;
  // In capitals, ß would be two letters.
  return letters
    .map((letter) => (letter.toUpperCase().length === letter.length ? letter.toUpperCase() : letter))
    .join("");
}

export async function askInitials(terminal: Terminal, taken: readonly string[]): Promise<string> {
  for (;;) {
    const initials = readInitials(await terminal.ask());
    if (initials === undefined) terminal.print("Initials must be exactly two characters. Please enter them again:");
    else if (taken.includes(initials)) terminal.print(`Another player is ${initials}. Please enter other initials:`);
    else return initials;
  }
}
