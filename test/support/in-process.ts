// The command line, run inside the test's own process, which takes a tenth of the time. A test of signals, stdin,
// a terminal, or what a bot prints needs a real process, and takes the same three helpers from cli.ts.
import { vi } from "vitest";
import { runCommandLine } from "../../dist/src/cli/parser.js";
import { helpersFor, ROOT } from "./cli.js";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"];

async function call(args, { cwd = ROOT }) {
  const seen = { stdout: "", stderr: "" };
  const keep = (name, end) => (text, done) => {
    seen[name] += text + end;
    if (typeof done === "function") done();
    return true;
  };
  const spies = [
    vi.spyOn(process.stdout, "write").mockImplementation(keep("stdout", "")),
    vi.spyOn(process.stderr, "write").mockImplementation(keep("stderr", "")),
    vi.spyOn(console, "log").mockImplementation(keep("stdout", "\n")),
  ];
  const handlers = SIGNALS.flatMap((name) => process.listeners(name));
  process.chdir(cwd);
  try {
    return { code: await runCommandLine(typeof args === "string" ? args.split(" ") : args), ...seen };
  } finally {
    process.chdir(ROOT);
    for (const spy of spies) spy.mockRestore();
    for (const name of SIGNALS)
      for (const handler of process.listeners(name)) if (!handlers.includes(handler)) process.off(name, handler);
  }
}

/** The working folder belongs to the whole process, so calls take turns. */
let last = Promise.resolve();

export function cli(args, options = {}) {
  const result = last.then(() => call(args, options));
  last = result.catch(() => {});
  return result;
}

export const { cliJson, expectRefusal } = helpersFor(cli);
