import type { Rules } from "../core/index.js";
import { type Declaration, readProgramDeclaration, readStrategyDeclaration, refuseUnknownKeys } from "./declaration.js";
import type { Source, TimeLimits } from "./entrant.js";
import type { UserFile } from "./load-file.js";
import { paramsFor } from "./params.js";
import { Program } from "./program.js";
import { describeProgram, ProgramPlayer } from "./program-player.js";
import { notingReads } from "./reads.js";
import { remembered } from "./remembered.js";
import type { Loaded } from "./seated-bot.js";
import type { Params, Strategy } from "./strategy.js";

/** A declaration, with each parameter's default under the rules that were asked about. */
export type Inspection = Declaration & {
  readonly defaults: Params;
  /** The paths of its modules, and of the files that it read while it loaded. */
  readonly read?: readonly string[];
};

/** Loads each strategy once per thread. The libraries for users' strategies are loaded only when needed. */
export class Loader {
  /** How often a file has been loaded or a program started, which is when an edit would come into play. */
  starts = 0;
  private readonly programs: ProgramPlayer[] = [];
  private readonly files = new Map<string, Promise<UserFile>>();
  private readonly copies = new Map<string, Promise<unknown>>();
  private readonly read = new Map<string, Promise<string[]>>();
  /** The files whose first copy `freshCopy` has given out. */
  private readonly givenOut = new Set<string>();

  constructor(private readonly builtIn: Readonly<Record<string, Strategy>>) {}

  /** The same copy each time. */
  load(source: Source): Promise<Loaded> {
    return this.once(["load", source], () => this.freshCopy(source));
  }

  async inspect(source: Source, rules: Rules, limits: TimeLimits): Promise<Inspection> {
    if (source.kind === "program") {
      const declared = readProgramDeclaration(await describeProgram(source, limits));
      return { ...declared, defaults: paramsFor({ params: declared.specs }, rules, {}) };
    }
    const read = await this.readsOnLoading(source, () => this.firstCopy(source));
    const strategy = await this.firstCopy(source);
    const declared = readStrategyDeclaration(strategy);
    refuseUnknownKeys(
      "what defaultsFor gives",
      Object.keys(strategy.defaultsFor?.(rules) ?? {}),
      Object.keys(declared.specs),
    );
    return { ...declared, defaults: paramsFor(strategy, rules, {}), read };
  }

  /** A private copy of a file, or a program with a process of its own, that has played no game. */
  async freshCopy(source: Source): Promise<Loaded> {
    if (source.kind === "program") {
      const remote = new ProgramPlayer(() => new Program(source));
      this.programs.push(remote);
      return { remote };
    }
    const key = JSON.stringify(source);
    const isFirst = !this.givenOut.has(key);
    this.givenOut.add(key);
    const isNew = source.kind === "file" && !isFirst;
    return { strategy: await (isNew ? (await this.fileAt(source)).freshStrategy() : this.firstCopy(source)) };
  }

  /** The paths of a file's modules, and of all else that is read by the first call of `load`. */
  readsOnLoading(source: Source, load: () => Promise<unknown>): Promise<string[]> {
    return remembered(this.read, JSON.stringify(source), async () => {
      const [file, read] = [await this.fileAt(source), new Set<string>()];
      await notingReads(read, load);
      return [...new Set([...file.modules, ...read])];
    });
  }

  /** What a user's file that is no strategy exports. */
  exportsOf(source: Source): Promise<unknown[]> {
    return this.once(["exports", source], async () => (await this.fileAt(source)).freshExports());
  }

  async close(): Promise<void> {
    await Promise.all(this.programs.map((player) => player.close()));
  }

  private async firstCopy(source: Source): Promise<Strategy> {
    if (source.kind === "builtin") return this.builtIn[source.name];
    return this.once(["first", source], async () => (await this.fileAt(source)).freshStrategy());
  }

  private fileAt(source: Source): Promise<UserFile> {
    return remembered(this.files, JSON.stringify(source), async () => {
      this.starts++;
      return new (await import("./load-file.js")).UserFile(source);
    });
  }

  private once<Value>(what: unknown[], load: () => Promise<Value>): Promise<Value> {
    return remembered(this.copies, JSON.stringify(what), load) as Promise<Value>;
  }
}
