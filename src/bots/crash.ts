import { basename } from "node:path";
import { fileURLToPath } from "node:url";
import { inspect } from "node:util";
import { errorMessage } from "../io/errors.js";
import { builtPath } from "../io/package.js";
import { type Failure, failure } from "./entrant.js";

const OUR_CODE = builtPath("src/");
const FRAME = /^\s+at (?:async )?(?:.*? \()?((?:file:|\/|[A-Za-z]:\\).*):(\d+):\d+\)?$/gm;

/** The innermost line of the stack that is in the strategy's own code, as in " (bot.ts:12)". */
function findPlace(error: Error): string {
  for (const [, file, line] of String(error.stack).matchAll(FRAME)) {
    const path = file.startsWith("file:") ? fileURLToPath(file) : file;
    if (!path.startsWith(OUR_CODE) && !/node_modules/.test(path)) return ` (${basename(path)}:${line})`;
  }
  return "";
}

function describe(error: unknown): string {
  if (!(error instanceof Error)) return failure("crash", `it threw ${errorMessage(error)}`).message;
  const text = typeof error.message === "string" ? error.message : inspect(error.message);
  return (
    failure("crash", error.name === "Error" || error.name === "InputError" ? text : `${error.name}: ${text}`).message +
    findPlace(error)
  );
}

/** What a strategy threw, as a fault. */
export function toCrash(error: unknown, severity: Failure["severity"] = "none"): Failure {
  try {
    return { kind: "crash", message: describe(error), severity };
  } catch {
    return failure("crash", "it threw a value that cannot be read", severity);
  }
}
