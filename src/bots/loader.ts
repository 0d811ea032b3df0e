import type { Rules } from "../core/index.js";
import { type Declaration, readProgramDeclaration, readStrategyDeclaration, refuseUnknownKeys } from "./declaration.js";
import type { Source, TimeLimits } from "./entrant.js";
import type { FirstCopy, UserFile } from "./load-file.js";
import { resolveParams } from "./params.js";
import { Program } from "./program.js";
import { describeProgram, ProgramPlayer } from "./program-player.js";
import { remembered } from "./remembered.js";
import type { Loaded } from "./seated-bot.js";
import type { Params, Strategy } from "./strategy.js";

/** A declaration, with each parameter's default under the rules that were asked about. */
export type Inspection = Declaration & {
  readonly defaults: Params;
  /** The paths of its modules, and of the files that it read while it loaded. */
  readonly read?: readonly string[];
};

function findStrategy(exports: readonly unknown[]): Strategy {
  const strategy = exports.find((value) => typeof (value as Partial<Strategy> | undefined)?.create === "function");
  if (strategy) return strategy as Strategy;
  throw new Error(
    "it exports no strategy. Write export default { create: () => ({ choose: (view, legal) => legal[0] }) }",
  );
}

/** Loads each strategy once per thread. The libraries for users' strategies are loaded only when needed. */
export class Loader {
  /** How often a file has been loaded or a program started, which is when an edit would come into play. */
  starts = 0;
  private readonly programs: ProgramPlayer[] = [];
  private readonly files = new Map<string, Promise<UserFile>>();
  private readonly kept = new Map<string, Promise<Loaded>>();
  /** By deal. */
  private readonly sittings = new Map<string, string[]>();

  constructor(private readonly builtIn: Readonly<Record<string, Strategy>>) {}

  /** The same copy each time for one `sitting`, such as a seat in a game. That of a file meets the deal in no other. */
  copyFor(source: Source, deal: number, sitting: string): Promise<Loaded> {
    const sittings = source.kind === "file" ? remembered(this.sittings, String(deal), () => []) : [sitting];
    if (!sittings.includes(sitting)) sittings.push(sitting);
    return remembered(this.kept, JSON.stringify([source, sittings.indexOf(sitting)]), () => this.freshCopy(source));
  }

  async inspect(source: Source, rules: Rules, limits: TimeLimits): Promise<Inspection> {
    if (source.kind === "program") {
      const declared = readProgramDeclaration(await describeProgram(source, limits));
      return { ...declared, defaults: resolveParams({ params: declared.specs }, rules, {}) };
    }
    const { exports, read } =
      source.kind === "file" ? await this.loadExports(source) : { exports: [this.builtIn[source.name]], read: [] };
    const strategy = findStrategy(exports);
    const declared = readStrategyDeclaration(strategy);
    refuseUnknownKeys(
      "what defaultsFor gives",
      Object.keys(strategy.defaultsFor?.(rules) ?? {}),
      Object.keys(declared.specs),
    );
    return { ...declared, defaults: resolveParams(strategy, rules, {}), read };
  }

  /** A private copy of a file, or a program with a process of its own, that has played no game. */
  async freshCopy(source: Source): Promise<Loaded> {
    if (source.kind === "program") {
      const remote = new ProgramPlayer(() => new Program(source));
      this.programs.push(remote);
      return { remote };
    }
    if (source.kind === "builtin") return { strategy: this.builtIn[source.name] };
    return { strategy: findStrategy(await (await this.fileAt(source)).freshExports()) };
  }

  async loadExports(source: Source): Promise<FirstCopy> {
    return (await this.fileAt(source)).firstCopy();
  }

  async close(): Promise<void> {
    await Promise.all(this.programs.map((player) => player.close()));
  }

  private fileAt(source: Source): Promise<UserFile> {
    return remembered(this.files, JSON.stringify(source), async () => {
      this.starts++;
      return new (await import("./load-file.js")).UserFile(source);
    });
  }
}
