#!/usr/bin/env node
import { codeOf, InputError, Interrupted, messageOf } from "../input/errors.js";
import { Exit } from "./args.js";
import { runCommandLine } from "./parser.js";
import { note } from "./print.js";

// A reader such as `head` may leave early, which is no error.
for (const stream of [process.stdout, process.stderr]) {
  stream.on("error", (error) => {
    if (codeOf(error) !== "EPIPE" && codeOf(error) !== "EIO") throw error;
  });
}

function exitCodeOf(error: unknown): number {
  if (error instanceof Interrupted) return Exit.interrupted;
  if (error instanceof InputError) {
    note(`error: ${error.message}`);
    return Exit.badInput;
  }
  const details =
    process.env.UNO_ARENA_DEBUG && error instanceof Error ? error.stack : "Set UNO_ARENA_DEBUG=1 to see where.";
  note(`error: ${messageOf(error)}\nThis is a fault in uno-arena, and not in your input. ${details}`);
  return Exit.bug;
}

// Not a top-level await: the commands that load later import what is bundled with this module.
void runCommandLine(process.argv.slice(2))
  .catch(exitCodeOf)
  .then((code) => {
    process.exitCode = code;
  });
