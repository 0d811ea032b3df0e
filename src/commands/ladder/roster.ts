// Who is on a ladder: taking in a new version, and bringing an old one back to the table as it was.
import { realpathSync } from "node:fs";
import { join, resolve } from "node:path";
import { asItPlayed } from "../../bots/editions.js";
import type { Entrant } from "../../bots/entrant.js";
import { hashOfFiles } from "../../bots/fingerprint.js";
import { textOf } from "../../bots/source.js";
import { strategyText } from "../../bots/strategy-text.js";
import { InputError, Interrupted } from "../../io/errors.js";
import { LIMITS } from "../../io/limits.js";
import type { Arena } from "../../runner/arena.js";
import { chunkOf, type Job, NO_OUTPUTS } from "../../runner/job.js";
import { checkSize, copyCode } from "./code-copy.js";
import { codeOf } from "./code-files.js";
import type { Ladder, LadderEntrant } from "./ladder-file.js";

const TRIAL_DEALS = 12;
const NOT_COPIED =
  "A ladder copies what a strategy imports by relative paths, and the data files that it names in quotes. " +
  "It does not copy packages, so keep it inside your project";

export const ladderJob = ({ seed, rules }: Ladder, { limits }: Arena, entrants: readonly Entrant[]): Job => ({
  seed,
  duplicate: true,
  limits,
  rules: [rules],
  entrants,
});

const sortedText = (params: object): string => JSON.stringify(Object.entries(params).sort());

export class Roster {
  /** By index, those that are known to play as they did. */
  private readonly ready = new Map<number, Entrant>();

  constructor(
    private readonly folder: string,
    private readonly ladder: Ladder,
    private readonly arena: Arena,
  ) {}

  /** Copies the strategy's code and adds it to the ladder in memory, unless the very same is there already. */
  async admit(entrant: Entrant): Promise<{ stored: LadderEntrant; isNew: boolean }> {
    const { entrants } = this.ladder;
    const { source, params } = entrant;
    const code = source.kind === "builtin" ? undefined : codeOf(entrant);
    if (code) checkSize(entrant.label, code.files);
    const hash = code ? hashOfFiles(code.files, source.kind === "program" ? code.name : "") : entrant.hash;
    const alike = entrants.filter((old) => old.hash === hash && sortedText(old.params) === sortedText(params));
    const trial = code ? await this.trialOf(entrant) : null;
    // The same files may play differently because of one that was not copied.
    const inputs = Object.values(entrant.inputs ?? {});
    const same = alike.findLast(
      (old) => (old.trial ?? trial) === trial && old.outside.every((one) => inputs.includes(one)),
    );
    if (same) return { stored: same, isNew: false };
    if (entrants.length >= LIMITS.entrants)
      throw new InputError(`a ladder has a limit of ${LIMITS.entrants} entrants. Start another with the best of them.`);

    const index = entrants.length;
    const copy = code ? copyCode(this.folder, index, source, code) : { source, files: [], pathParams: {} };
    const added = new Date().toISOString().slice(0, 10);
    const stored: LadderEntrant = { ...this.namesFor(entrant), added, ...copy, params, outside: [], hash, trial };
    entrants.push(stored);
    const copied = await this.enter(stored);
    if (copied.loadFailure)
      throw new InputError(`the copy of ${entrant.label} cannot load: ${copied.loadFailure.message}. ${NOT_COPIED}.`);
    if (code && (await this.trialOf(copied, true)) !== trial) stored.trial = await this.excuse(entrant, trial);
    for (const [path, own] of this.readOutside(copied, stored)) {
      stored.outside.push(own);
      this.arena.options.warn(
        `the copy of ${stored.label} still reads ${path}, so it will sit out once that file changes. Find the file from import.meta.url, or name it in a parameter.`,
      );
    }
    this.ready.set(index, copied);
    return { stored, isNew: true };
  }

  /** The entrant of this index, or why it cannot play as it did when it was added. */
  async recall(index: number): Promise<Entrant | string> {
    const known = this.ready.get(index);
    if (known) return known;
    const stored = this.ladder.entrants[index];
    const { source, files, hash, trial } = stored;
    const paths = files.map((file) => join(this.folder, file));
    if (source.kind !== "builtin" && hashOfFiles(paths, source.kind === "program" ? source.name : "") !== hash)
      return `its copy in ${join(this.folder, source.folder)} has been changed or removed`;
    try {
      const entrant = await this.enter(stored);
      if (entrant.loadFailure) return `it cannot load: ${entrant.loadFailure.message}`;
      if (source.kind === "builtin" && entrant.hash !== hash) return "this version of uno-arena plays it differently";
      const [changed] = this.readOutside(entrant, stored).find(([, own]) => !stored.outside.includes(own)) ?? [];
      if (changed) return `${changed}, which is not in its copy, has changed`;
      if (trial === null || (await this.trialOf(entrant, true)) === trial) return entrant;
      return "it no longer plays as it did, so a package or a file that is not in its copy has changed";
    } catch (error) {
      if (error instanceof InputError) return error.message.replace(/\.$/, "");
      throw error;
    }
  }

  /** The path and the hash of each file that a copied strategy file read while it loaded, and that is not its own. */
  private readOutside({ source, inputs = {} }: Entrant, { files }: LadderEntrant): [string, string][] {
    const own = files.map((file) => realpathSync(join(this.folder, file)));
    return Object.entries(source.kind === "file" ? inputs : {})
      .map(([path, hash]): [string, string] => [realpathSync(resolve(source.folder, path)), hash])
      .filter(([path]) => !own.includes(path));
  }

  private namesFor({ label: name }: Entrant): Pick<LadderEntrant, "label" | "name" | "version"> {
    const { entrants } = this.ladder;
    const version = 1 + entrants.filter((old) => old.name === name).length;
    let label = version === 1 ? name : `${name} v${version}`;
    while (entrants.some((old) => old.label === label)) label += "'";
    return { label, name, version };
  }

  private async enter(stored: LadderEntrant): Promise<Entrant> {
    const { source } = asItPlayed({ ...stored, specs: {} }, this.arena.options.catalog);
    const paths = Object.entries(stored.pathParams).map(([key, file]) => [key, resolve(this.folder, file)] as const);
    const text = strategyText(textOf(source), new Map([...Object.entries(stored.params), ...paths]));
    const [{ entrant }] = await this.arena.enter([text], this.ladder.rules, {
      folder: resolve(this.folder, source.folder),
    });
    return { ...entrant, label: stored.label };
  }

  /** Sums up a few fixed games against `random`, by which a change in the strategy's play shows. */
  private async trialOf(entrant: Entrant, isCopy = false): Promise<string> {
    const { arena, ladder } = this;
    const [random] = await arena.enter(["random"], ladder.rules);
    const batch = { rules: 0, players: [0, 1], firstDeal: 0, deals: TRIAL_DEALS };
    const chunk = chunkOf(ladderJob(ladder, arena, [entrant, random.entrant]), batch, 0, NO_OUTPUTS);
    const played = await arena.pool.play(chunk, arena.options.signal ?? new AbortController().signal);
    if (!played) throw new Interrupted();
    const { games, faulted, turnsPlayed, turns, players } = played.counts;
    if (faulted === games) {
      const [who, fix] = isCopy
        ? [`the copy of ${entrant.label}`, NOT_COPIED]
        : [entrant.label, "Mend it, and try again"];
      throw new InputError(`${who} fails in every game: ${played.faults[0].message}. ${fix}.`);
    }
    const [{ wins, drawn }] = players;
    return [wins, faulted, turnsPlayed, turns.squares, drawn.sum, drawn.squares].join(" ");
  }

  /** A copy may play otherwise than the original only if the original does so itself. */
  private async excuse(entrant: Entrant, trial: string | null): Promise<null> {
    if ((await this.trialOf(entrant)) === trial)
      throw new InputError(`the copy of ${entrant.label} plays differently from the original. ${NOT_COPIED}.`);
    this.arena.options.warn(
      `${entrant.label} does not repeat its moves, so its games cannot be played again. uno-arena check says why.`,
    );
    return null;
  }
}
