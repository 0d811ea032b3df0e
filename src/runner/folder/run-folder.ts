import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "../../io/errors.js";
import { makeFolder, writing } from "../../io/files.js";
import { pasteable } from "../../io/text.js";
import { readCheckpoint } from "./checkpoint.js";
import { differenceBetween } from "./identity.js";
import { hasJobFile, type JobFile, readJobFile, writeJobFile } from "./job-file.js";
import { lock } from "./lock.js";
import { FILES, UNDER_WAY } from "./names.js";
import { RunJournal } from "./run-journal.js";

export interface FolderOptions {
  readonly resume: boolean;
  readonly overwrite: boolean;
  /** Whether CSV files start with a byte order mark. */
  readonly bom: boolean;
  /** Every name that the results of a run may have. */
  readonly resultNames: readonly string[];
}

/** A run's folder, which only this process may write to until `release` is called. */
export class RunFolder {
  readonly release: () => void;
  readonly isResumed: boolean;

  /** Refuses a folder that cannot be written, that is in use, or that holds another run. It changes no file yet. */
  constructor(
    readonly path: string,
    private readonly file: JobFile,
    private readonly options: FolderOptions,
  ) {
    this.release = writing(path, () => {
      makeFolder(path);
      return lock(path);
    });
    this.isResumed = options.resume && hasJobFile(path);
    try {
      this.check();
    } catch (error) {
      this.release();
      throw error;
    }
  }

  /** Whether the run being resumed has nothing left to do. */
  isComplete(resultName: string): boolean {
    return this.isResumed && !existsSync(join(this.path, FILES.checkpoint)) && existsSync(join(this.path, resultName));
  }

  open(): RunJournal {
    const { path, file } = this;
    if (!this.isResumed) {
      for (const name of this.oldFiles()) writing(path, () => rmSync(join(path, name)));
      writeJobFile(path, file);
    }
    return new RunJournal(path, file.outputs, readCheckpoint(path), this.options.bom);
  }

  private oldFiles(): string[] {
    const ours = [...this.options.resultNames, ...Object.values(FILES)].filter((name) => name !== FILES.lock);
    return ours.flatMap((name) => [name, name + UNDER_WAY]).filter((name) => existsSync(join(this.path, name)));
  }

  private check(): void {
    const { path } = this;
    const stored = this.isResumed ? readJobFile(path) : undefined;
    const difference = stored && differenceBetween(stored, this.file);
    if (difference) {
      throw new InputError(
        `cannot resume ${path}: ${difference}\nIt began as: ${pasteable(stored.command)}\n` +
          "Put that back, or start afresh with --overwrite or in another folder.",
      );
    }
    const [old] = this.oldFiles();
    if (old === undefined || this.isResumed || this.options.overwrite) return;
    throw new InputError(
      `${path} already holds ${old}. Choose another folder, or add --resume to go on with that run, or --overwrite to replace it.`,
    );
  }
}
