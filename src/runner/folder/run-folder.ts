import { existsSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "../../io/errors.js";
import { removeFiles } from "../../io/files.js";
import { namesIn } from "../../io/overwriting.js";
import { pasteable } from "../../io/text.js";
import type { Outputs } from "../job.js";
import { readCheckpoint } from "./checkpoint.js";
import { whyNotResumable } from "./identity.js";
import { hasJobFile, type JobFile, readJobFile, writeJobFile } from "./job-file.js";
import { RunJournal } from "./journal.js";
import { lockFolder } from "./lock.js";
import { FILES, growingFiles, PART_SUFFIX } from "./names.js";
import { checkOutputFolder, type FolderUse } from "./output-folder.js";

/** `names` and `earlierNames` are those of the results. The folder knows its own files. */
export interface FolderOptions extends Partial<Pick<FolderUse, "names" | "earlierNames" | "inputs" | "saved">> {
  readonly resume: boolean;
  readonly overwrite: boolean;
  /** Whether CSV files start with a byte order mark. */
  readonly bom: boolean;
}

/** job.json is last, so that a folder which is being emptied says to the end whose it is. */
function journalFiles(outputs: Outputs, hasCheckpoint = true): string[] {
  const growing = growingFiles(outputs).flatMap((name) => [name, name + PART_SUFFIX]);
  return [...(hasCheckpoint ? [FILES.checkpoint] : []), ...growing, FILES.job];
}

/** The tallies come before the first checkpoint and go after the last. */
const isUnfinished = (folder: string): boolean =>
  namesIn(folder, [FILES.tallies, FILES.tallies + PART_SUFFIX]).length > 0;

function checkSameRun(folder: string, file: JobFile): void {
  const stored = readJobFile(folder);
  const difference = whyNotResumable(stored, file);
  if (!difference) return;
  throw new InputError(
    `cannot resume ${folder}: ${difference}\nIt began as: ${pasteable(stored.command)}\n` +
      "Put that back, or start afresh with --overwrite or in another folder.",
  );
}

/** A run's folder, which only this process may write to until `release` is called. */
export class RunFolder {
  private constructor(
    readonly path: string,
    private readonly file: JobFile,
    private readonly bom: boolean,
    /** The files of the run that this one replaces. It is undefined if that run is resumed. */
    private readonly replaced: readonly string[] | undefined,
    readonly release: () => void,
  ) {}

  /** Refuses a folder that cannot be written, that is in use, or where something would be lost. It changes no file. */
  static async claim(path: string, file: JobFile, options: FolderOptions): Promise<RunFolder> {
    const { resume, overwrite, bom, names = [], earlierNames, inputs = [], saved } = options;
    const release = lockFolder(path);
    try {
      const isResumed = resume && hasJobFile(path);
      if (isResumed) checkSameRun(path, file);
      const earlier = await checkOutputFolder(path, {
        command: file.design.kind,
        names: [...names, ...journalFiles(file.outputs)],
        earlierNames: async () => [
          ...((await earlierNames?.()) ?? []),
          ...journalFiles(readJobFile(path).outputs, isUnfinished(path)),
        ],
        inputs,
        saved,
        missingFlag: resume || overwrite ? undefined : "--resume to go on with that run, or --overwrite to replace it",
      });
      return new RunFolder(path, file, bom, isResumed ? undefined : earlier, release);
    } catch (error) {
      release();
      throw error;
    }
  }

  /** Whether the run being resumed has nothing left to do. */
  isComplete(resultName: string): boolean {
    return !this.replaced && !existsSync(join(this.path, FILES.checkpoint)) && existsSync(join(this.path, resultName));
  }

  open(): RunJournal {
    const { path, file, replaced } = this;
    if (replaced) {
      removeFiles(path, replaced);
      writeJobFile(path, file);
    }
    return new RunJournal(path, file.outputs, readCheckpoint(path), this.bom);
  }
}
