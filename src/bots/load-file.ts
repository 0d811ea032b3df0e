import { realpathSync } from "node:fs";
import { basename, join } from "node:path";
import { messageOf } from "../io/errors.js";
import type { Source } from "./entrant.js";
import { CompiledCode } from "./files/compiled-code.js";
import { ModuleCopies } from "./files/module-copies.js";
import { logReads } from "./reads.js";
import type { Strategy } from "./strategy.js";

function isStrategy(value: unknown): value is Strategy {
  return typeof (value as Partial<Strategy> | null | undefined)?.create === "function";
}

const defaultExport = (value: unknown): unknown => (value as { default?: unknown } | null | undefined)?.default;

/** A bot, a model or a file of facts. It is read once, and can then be copied cheaply. */
export class UserFile {
  private readonly code = new CompiledCode();
  private model: Strategy | undefined;

  constructor(private readonly source: Source) {
    if (source.readLog) logReads(source.readLog);
  }

  /** The paths of the modules that it has loaded, those of packages included. */
  get modules(): string[] {
    return [...this.code.files];
  }

  /** Runs a new copy of the code, and throws whatever that throws. It gives each value that may be meant as the export. */
  async freshExports(): Promise<unknown[]> {
    const { folder, name } = this.source;
    try {
      const exported = await new ModuleCopies(this.code).importFile(realpathSync(join(folder, name)));
      return [defaultExport(exported), exported, defaultExport(defaultExport(exported))];
    } catch (error) {
      // Messages are stored in results, which must not depend on where the files lie.
      if (error instanceof Error)
        error.message = messageOf(error).split("\nRequire stack")[0].replaceAll(folder, basename(folder));
      throw error;
    }
  }

  async freshStrategy(): Promise<Strategy> {
    if (/\.json$/i.test(this.source.name)) return this.openModel();
    const strategy = (await this.freshExports()).find(isStrategy);
    if (strategy) return strategy;
    throw new Error(
      "it exports no strategy. Write export default { create: () => ({ choose: (view, legal) => legal[0] }) }",
    );
  }

  /** A model remembers nothing, so one copy serves every seat. */
  private async openModel(): Promise<Strategy> {
    const { openModel } = await import("../learning/model/model.js");
    const { readModelFile } = await import("../learning/model/model-file.js");
    this.model ??= { create: openModel(readModelFile(join(this.source.folder, this.source.name))).player };
    return this.model;
  }
}
