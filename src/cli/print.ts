// Results go to stdout, and all else to stderr. Nothing that is printed can steer the terminal.
import { jsonText } from "../output/files.js";
import { terminalSafe } from "../output/text.js";

/** Wipes a progress bar, which then draws itself again below. */
const WIPE_LINE = process.stderr.isTTY ? "\r\x1b[K" : "";

export function print(text: string): void {
  process.stdout.write(`${terminalSafe(text)}\n`);
}

export function printJson(value: unknown): void {
  process.stdout.write(terminalSafe(jsonText(value)));
}

export function note(text: string): void {
  process.stderr.write(`${WIPE_LINE}${terminalSafe(text)}\n`);
}

export function warn(text: string): void {
  note(`warning: ${text}`);
}
