import { writeSync } from "node:fs";
import { LIMITS } from "../io/limits.js";
import { terminalSafe } from "../io/text.js";

/** The file descriptor of the user's stderr. In a process that runs strategy files, that is its stdout. */
export const STDERR = process.env.UNO_ARENA_HOST === String(process.ppid) ? 1 : 2;
let room: number = LIMITS.botOutputBytes;

/** Passes on what a bot prints, to stderr so that results stay clean, and at once in case it then hangs. */
export function showBotOutput(text: string): void {
  if (room <= 0) return;
  const shown = terminalSafe(text.slice(0, room).replaceAll("\r\n", "\n"));
  room -= text.length;
  try {
    writeSync(STDERR, room > 0 ? shown : `${shown}\n(The bots print too much. The rest is left out.)\n`);
  } catch {
    // A full or closed stderr is not the bot's fault, and must not cost it a game.
  }
}
