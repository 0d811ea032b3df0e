#!/usr/bin/env node
import { Exit } from "../commands/shared/command.js";
import { errorCode, failureReason } from "../io/errors.js";
import { runCommandLine } from "./parser.js";
import { note } from "./print.js";

let hasLostOutput = false;

// A reader such as `head` may leave early, which is no error. Nor is a stderr that cannot be written.
process.stderr.on("error", () => {});
process.stdout.on("error", (error) => {
  if (errorCode(error) === "EPIPE" || errorCode(error) === "EIO" || hasLostOutput) return;
  hasLostOutput = true;
  note(`error: cannot write the output: ${failureReason(error)}. Send it somewhere else.`);
  process.exitCode = Exit.badInput;
});

// Not a top-level await: the commands that load later import what is bundled with this module.
void runCommandLine(process.argv.slice(2)).then((code) => {
  process.exitCode = hasLostOutput ? Exit.badInput : code;
});
