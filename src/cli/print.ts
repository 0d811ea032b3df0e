// Results go to stdout, and all else to stderr. Nothing that is printed can steer the terminal.
import { setImmediate } from "node:timers/promises";
import { jsonText } from "../io/files.js";
import { terminalSafe } from "../io/text.js";

/** Wipes a progress bar, which then draws itself again below. */
const WIPE_LINE = process.stderr.isTTY ? "\r\x1b[K" : "";

export function print(text: string): void {
  process.stdout.write(`${terminalSafe(text)}\n`);
}

const BLOCK_LENGTH = 2 ** 16;

/** Prints no faster than the reader takes it, so a text may have any length. It stops if the reader leaves. */
export async function printLines(lines: Iterable<string>, signal?: AbortSignal): Promise<void> {
  let block = "";
  for (const line of lines) {
    block += `${terminalSafe(line)}\n`;
    if (block.length < BLOCK_LENGTH) continue;
    const failure = await new Promise((resolve) => process.stdout.write(block, resolve));
    block = "";
    // Writing to a file never waits, which would leave Ctrl-C no turn.
    await setImmediate();
    if (failure || signal?.aborted) return;
  }
  process.stdout.write(block);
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
