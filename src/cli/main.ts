#!/usr/bin/env node
import { codeOf, InputError, Interrupted, messageOf, reasonOf } from "../input/errors.js";
import { Exit } from "./args.js";
import { runCommandLine } from "./parser.js";
import { note } from "./print.js";

let hasLostOutput = false;

// A reader such as `head` may leave early, which is no error. Nor is a stderr that cannot be written.
process.stderr.on("error", () => {});
process.stdout.on("error", (error) => {
  if (codeOf(error) === "EPIPE" || codeOf(error) === "EIO" || hasLostOutput) return;
  hasLostOutput = true;
  note(`error: cannot write the output: ${reasonOf(error)}. Send it somewhere else.`);
  process.exitCode = Exit.badInput;
});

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
    process.exitCode = hasLostOutput ? Exit.badInput : code;
  });
