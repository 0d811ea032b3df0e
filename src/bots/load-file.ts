import { realpathSync } from "node:fs";
import { basename, join } from "node:path";
import { errorMessage } from "../io/errors.js";
import type { Source } from "./entrant.js";
import { CompiledCode } from "./files/compiled-code.js";
import { ModuleCopies } from "./files/module-copies.js";
import { logReads, readsDuring } from "./reads.js";
import type { Strategy } from "./strategy.js";

export interface FirstCopy {
  /** Each value that may be meant as the file's export. */
  readonly exports: readonly unknown[];
  /** The paths of its modules, those of packages included, and of the files that it read while it loaded. */
  readonly read: readonly string[];
}

const defaultExport = (value: unknown): unknown => (value as { default?: unknown } | null | undefined)?.default;

/** A bot, a model or a file of facts. It is read once, and can then be copied cheaply. */
export class UserFile {
  private readonly code = new CompiledCode();
  private first: Promise<FirstCopy> | undefined;
  private isFirstTaken = false;

  constructor(private readonly source: Source) {
    if (source.readLog) logReads(source.readLog);
  }

  firstCopy(): Promise<FirstCopy> {
    this.first ??= readsDuring(() => this.run()).then(([exports, read]) => ({
      exports,
      read: [...this.code.files, ...read],
    }));
    return this.first;
  }

  /** The exports of a copy that nobody has played with. A model remembers nothing, so one copy serves every seat. */
  async freshExports(): Promise<readonly unknown[]> {
    if (this.isFirstTaken && !this.isModel) return this.run();
    this.isFirstTaken = true;
    return (await this.firstCopy()).exports;
  }

  private get isModel(): boolean {
    return /\.json$/i.test(this.source.name);
  }

  /** Runs the user's code, and throws whatever that throws. */
  private async run(): Promise<unknown[]> {
    const { folder, name } = this.source;
    if (this.isModel) return [await loadModel(join(folder, name))];
    try {
      const exported = await new ModuleCopies(this.code).importFile(realpathSync(join(folder, name)));
      return [defaultExport(exported), exported, defaultExport(defaultExport(exported))];
    } catch (error) {
      // Messages are stored in results, which must not depend on where the files lie.
      if (error instanceof Error)
        error.message = errorMessage(error).split("\nRequire stack")[0].replaceAll(folder, basename(folder));
      throw error;
    }
  }
}

async function loadModel(path: string): Promise<Strategy> {
  const { openModel } = await import("../learning/model/model.js");
  const { readModelFile } = await import("../learning/model/model-file.js");
  return { create: openModel(readModelFile(path)).player };
}
