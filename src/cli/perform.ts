// What the command line does with any command: check the request, perform it, and print the result.
import { type Command, Exit, type Remarks, readRequest } from "../commands/shared/command.js";
import { flagName, type Values } from "../commands/shared/options/option.js";
import { InputError } from "../io/errors.js";
import { allowWiderInlining } from "../runner/workers/inlining.js";
import { typedValues } from "./flags.js";
import { interruption } from "./interruption.js";
import { note, print, printJson, printLines, warn } from "./print.js";
import { progressBar } from "./progress-bar.js";

function say({ warnings = [], asides = [], notes = [], files }: Remarks, isJson: boolean): void {
  for (const warning of warnings) warn(warning);
  for (const text of [...(isJson ? [] : asides), ...notes]) if (text) note(text);
  if (files) (isJson ? note : print)(`\n${files}`);
}

async function performTyped(command: Command, typed: Values): Promise<number> {
  const { options } = command;
  const bar = options.onProgress && (await progressBar());
  const signal = options.signal && interruption();
  const given = { ...typed, signal, onProgress: bar?.update, onNote: note, onWarning: warn };
  const spell = (name: string): string => (options[name].usage ? name : `--${flagName(name, options[name])}`);
  const request = readRequest(options, given, spell);
  allowWiderInlining();
  const result = await command.perform(request).finally(bar?.stop);
  if (typed.json) printJson(result);
  else {
    const text = command.text?.(result, request) ?? [];
    // After a Ctrl-C that came earlier, the partial result is still printed.
    const stop = signal?.aborted ? undefined : signal;
    await printLines(typeof text === "string" ? [text] : text, stop);
    if (stop?.aborted) return Exit.interrupted;
  }
  say(command.remarks?.(result, request) ?? {}, typed.json === true);
  return command.exitCode?.(result, request) ?? Exit.done;
}

/** `words` are those after the command's name. It gives the exit code. */
export function perform(command: Command, words: readonly string[]): Promise<number> {
  const typed = typedValues(command, words);
  return performTyped(command, typed).catch((error: unknown) => {
    if (error instanceof InputError) command.onRefusal?.(error, typed);
    throw error;
  });
}
