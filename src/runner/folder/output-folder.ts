// Whether a command may write to the folder of --out. It may replace only what an earlier call of it wrote there.
import { basename, dirname, join } from "node:path";
import { InputError } from "../../io/errors.js";
import { checkNotInputs, isSameFile, namesIn, startsLike } from "../../io/overwriting.js";
import { readJobFile } from "./job-file.js";
import { FILES } from "./names.js";

/** --save and --out write the same bytes under these names. */
const SAVED_TWICE = ["tuned.json", "model.json"];

/** For the commands that keep no job.json: what tells their own JSON file from a user's of that name. */
const MARKS: Readonly<Record<string, RegExp>> = {
  analyze: /"kind":\s*"analyze"/,
  verify: /"program":[\s\S]*"rules":/,
  ladder: /"engine":/,
};

export interface FolderUse {
  readonly command: string;
  /** Every file that it may write. */
  readonly names: readonly string[];
  /** The files that its earlier call wrote. It is asked only if the folder holds the results of one. */
  earlierNames(): readonly string[] | Promise<readonly string[]>;
  /** The paths of the files that it reads. */
  readonly inputs: readonly string[];
  /** A file that another flag names, such as --save. */
  readonly saved?: string;
  /** If those results may not be replaced: the flag that would allow it, in words. */
  readonly missingFlag?: string;
}

/** The command whose results a folder holds. */
export function findOwner(folder: string): string | undefined {
  if (startsLike(join(folder, FILES.job), /"engine":/)) return readJobFile(folder).design.kind;
  return Object.keys(MARKS).find((command) => startsLike(join(folder, `${command}.json`), MARKS[command]));
}

/** Refuses a folder in which the command would lose something, and gives the names of the files that it replaces. */
export async function checkOutputFolder(folder: string, use: FolderUse): Promise<string[]> {
  const { command, names, inputs, saved, missingFlag } = use;
  const taken = names.filter((name) => !SAVED_TWICE.includes(name));
  if (saved && taken.includes(basename(saved).toLowerCase()) && isSameFile(dirname(saved), folder))
    throw new InputError(`${saved} is one of the files that ${command} writes for --out. Choose another name.`);
  const owner = findOwner(folder);
  if (owner && owner !== command) {
    throw new InputError(
      `the folder ${folder} holds the results of ${owner}, which ${command} does not replace. ` +
        `Choose another folder, like ${join(folder, command)}.`,
    );
  }
  const earlier = owner ? namesIn(folder, await use.earlierNames()) : [];
  const foreign = namesIn(folder, names).find((name) => !earlier.includes(name));
  if (foreign)
    throw new InputError(
      `the folder ${folder} already holds ${foreign}, which ${command} is not known to have written. Move it, or choose another folder.`,
    );
  checkNotInputs(
    earlier.map((name) => join(folder, name)),
    inputs,
  );
  if (owner && missingFlag)
    throw new InputError(
      `the folder ${folder} already holds the results of ${command}. Choose another folder, or add ${missingFlag}.`,
    );
  return earlier;
}
