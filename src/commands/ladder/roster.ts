// Who is on a ladder: taking in a new version, and bringing an old one back to the table as it was.
import { realpathSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import type { Entrant } from "../../bots/entrant.js";
import { hashFiles } from "../../bots/fingerprint.js";
import { formatSource } from "../../bots/source.js";
import { strategyText } from "../../bots/strategy-text.js";
import { InputError } from "../../io/errors.js";
import { isFile } from "../../io/files.js";
import { LIMITS } from "../../io/limits.js";
import type { Arena } from "../../runner/arena.js";
import { copyFiles, copyFolder, listFiles, wayInCopy } from "./copies/copy.js";
import { readCommand } from "./copies/named-files.js";
import { isConfig, isHidden, isInside, isPythonPackage, staysInPlace } from "./copies/paths.js";
import type { Ladder, LadderEntrant } from "./ladder-file.js";
import { playTrial, type Trial } from "./trial.js";

const HOW_TO_FIND_FILES =
  "Name the file in a parameter, or read it by a relative path: from import.meta.url in a file, and from the working folder in a program";

const sortedText = (params: object): string => JSON.stringify(Object.entries(params).sort());
const hashOfFile = (path: string): string => hashFiles([path]);
const describeError = (error: unknown): string => {
  if (error instanceof InputError) return error.message.replace(/\.$/, "");
  throw error;
};

/** Whether these files, which are not in its copy, are as they were. One that is unknown needs the trial to vouch. */
function isOutsideUnchanged({ outside, trial }: LadderEntrant, files: readonly string[]): boolean {
  const hashes = files.map(hashOfFile);
  return (
    outside.every((hash) => hashes.includes(hash)) && (trial !== null || hashes.every((hash) => outside.includes(hash)))
  );
}

export class Roster {
  /** What it has done, for people. */
  readonly notes: string[] = [];
  private readonly folder: string;
  /** By index, those that are known to play as they did. */
  private readonly ready = new Map<number, Entrant>();

  constructor(
    folder: string,
    private readonly ladder: Ladder,
    private readonly arena: Arena,
  ) {
    // Node knows modules by their real paths.
    this.folder = realpathSync(folder);
  }

  private get members(): LadderEntrant[] {
    return this.ladder.entrants.filter(({ isRemoved }) => !isRemoved);
  }

  /** Adds the strategy to the ladder in memory, with a copy of its files, unless the very same is there already. */
  async admit(given: Entrant): Promise<void> {
    const { source, params, label, hash } = given;
    const alike = this.members.filter(
      (old) => old.source.kind === source.kind && sortedText(old.params) === sortedText(params),
    );
    const same =
      source.kind === "builtin"
        ? alike.find((old) => old.hash === hash)
        : await this.admitCopy({ ...given, source: { ...source, folder: realpathSync(source.folder) } }, alike);
    if (same) this.notes.push(`${label} is on the ladder already, unchanged, as ${same.label}.`);
    else if (source.kind === "builtin") this.append(given, { source, files: [], pathParams: {}, hash, trial: null });
  }

  /** A built-in strategy whose play has changed keeps its results, and today's player joins as its next version. */
  async renewBuiltIns(): Promise<void> {
    for (const old of this.members.filter(({ source, isRetired }) => source.kind === "builtin" && !isRetired)) {
      const today = await this.enter(old).catch(describeError);
      if (typeof today !== "string" && today.hash === old.hash) continue;
      old.isRetired = true;
      this.notes.push(`${old.label} keeps its results, but this version of uno-arena cannot play as it did.`);
      if (typeof today !== "string") await this.admit({ ...today, label: old.name });
    }
  }

  /** The entrant of this index, or why it cannot play as it did when it was added. */
  async recall(index: number): Promise<Entrant | string> {
    return this.ready.get(index) ?? this.examine(index).catch(describeError);
  }

  private async examine(index: number): Promise<Entrant | string> {
    const stored = this.ladder.entrants[index];
    if (stored.source.kind === "builtin") return this.enter(stored);
    if (this.hashOfCopy(stored) !== stored.hash)
      return `its copy in ${join(this.folder, stored.source.folder)} has been changed or removed`;
    const { entrant, summary, outside } = await this.tryCopy(index);
    if (!isOutsideUnchanged(stored, outside)) {
      const changed = outside.find((file) => !stored.outside.includes(hashOfFile(file))) ?? "a file";
      return `it needs ${changed}, which is not in its copy and may have changed`;
    }
    if (stored.trial === null || stored.trial === summary) return entrant;
    return "it no longer plays as it did, so something that is not in its copy has changed";
  }

  /** It gives the earlier entrant that is the same, if there is one. */
  private async admitCopy(original: Entrant, alike: readonly LadderEntrant[]): Promise<LadderEntrant | undefined> {
    const { label, source } = original;
    const trial = await playTrial(original, this.ladder, this.arena);
    if (trial.failure) throw new InputError(`${label} fails in every game: ${trial.failure}. Mend it, and try again.`);
    const staying = trial.files.filter((file) => staysInPlace(file, source.folder));
    const files = trial.files.filter((file) => !staying.includes(file));
    const same = alike.findLast(
      (old) =>
        (old.trial ?? trial.summary) === trial.summary &&
        this.holdsSameFiles(old, original, files) &&
        isOutsideUnchanged(old, staying),
    );
    if (same) return same;

    const index = this.ladder.entrants.length;
    const copy = copyFiles(this.folder, index, original, files);
    const stored = this.append(original, { ...copy, hash: this.hashOfCopy(copy), trial: trial.summary });
    const hidden = staying.filter((file) => isHidden(file, source.folder) && !isPythonPackage(file));
    const refuse = (problem: string, fix = HOW_TO_FIND_FILES): never => {
      const cause =
        hidden.length > 0 ? ` A ladder does not copy what is hidden: ${listFiles(hidden, source.folder)}.` : "";
      throw new InputError(`${problem}.${cause} ${fix}.`);
    };
    const { entrant, summary, outside } = await this.tryCopy(index).catch((error) => refuse(describeError(error)));
    const shared = outside.find((file) => !staying.includes(file));
    if (shared && !isPythonPackage(shared))
      refuse(
        `the copy of ${label} would still read ${shared}, so a later change to that file would change this version too`,
      );
    if (hidden.some((file) => !outside.includes(file)))
      refuse(`the copy of ${label} does not read all that the original does`);
    if (summary !== trial.summary) {
      if ((await playTrial(original, this.ladder, this.arena)).summary === trial.summary)
        refuse(`the copy of ${label} plays differently from the original`);
      this.acceptUnrepeatable(stored, trial);
    }
    stored.outside = outside.map(hashOfFile);
    this.ready.set(index, entrant);
    this.notes.push(`Copied for ${stored.label}: ${listFiles(files, source.folder) || "nothing"}.`);
    if (outside.length > 0)
      this.notes.push(`Not copied: ${listFiles(outside, source.folder)}. ${stored.label} sits out if that changes.`);
    return undefined;
  }

  /** With no trial to vouch for it, all that it reads must be known. */
  private acceptUnrepeatable(stored: LadderEntrant, { wasWatched }: Trial): void {
    const problem = `${stored.name} does not repeat its moves`;
    if (!wasWatched)
      throw new InputError(
        `${problem}, and only the files of JavaScript and Python can be watched, so a ladder could not tell when it changes. Seed its random numbers with the seed of the start message.`,
      );
    this.arena.options.warn(`${problem}, so its games cannot be played again. uno-arena check says why.`);
    stored.trial = null;
  }

  /** Plays the trial with an entrant's copy. `outside` are the files that it needs from elsewhere. */
  private async tryCopy(index: number): Promise<{ entrant: Entrant; summary: string; outside: string[] }> {
    const entrant = await this.enter(this.ladder.entrants[index]);
    const { label, loadFailure } = entrant;
    if (loadFailure) throw new InputError(`the copy of ${label} cannot load: ${loadFailure.message}.`);
    const { summary, failure, files } = await playTrial(entrant, this.ladder, this.arena);
    if (failure) throw new InputError(`the copy of ${label} fails in every game: ${failure}.`);
    const outside = files.filter((file) => !isInside(copyFolder(this.folder, index), file) && !isConfig(file));
    return { entrant, summary, outside };
  }

  private holdsSameFiles(old: LadderEntrant, { source }: Entrant, files: readonly string[]): boolean {
    const copied = join(this.folder, old.source.folder);
    const inCopy = (file: string): string => join(copied, wayInCopy(source.folder, file));
    // A file that has since been deleted makes a new version too.
    const isStillThere = (copy: string): boolean =>
      files.some((file) => inCopy(file) === copy) || isFile(resolve(source.folder, relative(copied, copy)));
    return (
      old.source.name === (source.kind === "program" ? readCommand(source).command : source.name) &&
      old.files.every((file) => isStillThere(join(this.folder, file))) &&
      files.every((file) => isConfig(file) || (isFile(inCopy(file)) && hashOfFile(inCopy(file)) === hashOfFile(file)))
    );
  }

  private hashOfCopy({ source, files }: Pick<LadderEntrant, "source" | "files">): string {
    const paths = files.map((file) => join(this.folder, file));
    return hashFiles(paths, source.kind === "program" ? source.name : "");
  }

  private append(
    { label: name, params }: Entrant,
    code: Pick<LadderEntrant, "source" | "files" | "pathParams" | "hash" | "trial">,
  ): LadderEntrant {
    const { entrants } = this.ladder;
    if (entrants.length >= LIMITS.entrants)
      throw new InputError(
        `a ladder has a limit of ${LIMITS.entrants} entrants, removed ones included. Start another with the best of them.`,
      );
    const version = 1 + (this.members.findLast((old) => old.name === name)?.version ?? 0);
    let label = version === 1 ? name : `${name} v${version}`;
    while (this.members.some((old) => old.label === label)) label += "'";
    if (version > 1) this.notes.push(`${name} has changed, and joins as ${label}.`);
    const stored = { label, name, version, added: new Date().toISOString().slice(0, 10), params, outside: [], ...code };
    entrants.push(stored);
    return stored;
  }

  private async enter({ source, params, pathParams, label }: LadderEntrant): Promise<Entrant> {
    const paths = Object.entries(pathParams).map(([key, file]) => [key, resolve(this.folder, file)] as const);
    const text = strategyText(formatSource(source), new Map([...Object.entries(params), ...paths]));
    const [{ entrant }] = await this.arena.enter([text], this.ladder.rules, {
      folder: resolve(this.folder, source.folder),
    });
    return { ...entrant, label };
  }
}
