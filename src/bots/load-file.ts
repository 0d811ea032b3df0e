import { realpathSync } from "node:fs";
import { basename, join } from "node:path";
import { messageOf } from "../io/errors.js";
import { openModel } from "../learning/model/model.js";
import { readModelFile } from "../learning/model/model-file.js";
import type { Source } from "./entrant.js";
import { Modules } from "./modules.js";
import type { Strategy } from "./strategy.js";

function isStrategy(value: unknown): value is Strategy {
  return typeof (value as Partial<Strategy> | null | undefined)?.create === "function";
}

const defaultOf = (value: unknown): unknown => (value as { default?: unknown } | null | undefined)?.default;

/** Runs the user's code, and throws whatever that throws. It gives each value that may be meant as the file's export. */
export async function exportsOf({ folder, name }: Source): Promise<unknown[]> {
  const exported = await new Modules().import(realpathSync(join(folder, name))).catch((error: unknown) => {
    if (!(error instanceof Error)) throw error;
    // Messages are stored in results, which must not depend on where the files lie.
    const [message] = messageOf(error).split("\nRequire stack");
    error.message = message.replaceAll(folder, basename(folder));
    throw error;
  });
  return [defaultOf(exported), exported, defaultOf(defaultOf(exported))];
}

export async function loadFile(source: Source): Promise<Strategy> {
  if (/\.json$/i.test(source.name))
    return { create: openModel(readModelFile(join(source.folder, source.name))).player };
  const strategy = (await exportsOf(source)).find(isStrategy);
  if (strategy) return strategy;
  throw new Error(
    "it exports no strategy. Write export default { create: () => ({ choose: (view, legal) => legal[0] }) }",
  );
}
