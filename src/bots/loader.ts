import type { Rules } from "../core/index.js";
import type { Profile, Source, TimeLimits } from "./entrant.js";
import { paramsFor } from "./params.js";
import { describeProgram, ProgramPlayer } from "./program-player.js";
import type { Loaded } from "./seated-bot.js";
import type { Params, Strategy } from "./strategy.js";

/** A profile, with each parameter's default under the rules that were asked about. */
export type Inspection = Profile & { readonly defaults: Params };

/** Loads each strategy once in a thread's life. The libraries that users' strategies need load only when one comes. */
export class Loader {
  private readonly files = new Map<string, Strategy>();
  private readonly programs = new Map<string, ProgramPlayer>();

  constructor(private readonly builtIn: Readonly<Record<string, Strategy>>) {}

  /** `copy` counts earlier entrants of the same source at this table: each needs a process of its own. */
  async load(source: Source, copy = 0): Promise<Loaded> {
    if (source.kind !== "program") return { strategy: await this.strategyOf(source) };
    const key = JSON.stringify([source, copy]);
    const program = this.programs.get(key) ?? new ProgramPlayer(source);
    this.programs.set(key, program);
    return { program };
  }

  async inspect(source: Source, rules: Rules, limits: TimeLimits): Promise<Inspection> {
    const { profileOf } = await import("./profile.js");
    if (source.kind === "program") {
      const profile = profileOf(await describeProgram(source, limits));
      return { ...profile, name: undefined, defaults: paramsFor({ params: profile.specs }, rules, {}) };
    }
    const strategy = await this.strategyOf(source);
    const { name, description, params } = strategy;
    return { ...profileOf({ name, description, params }), defaults: paramsFor(strategy, rules, {}) };
  }

  /** What a user's file that is no strategy exports. */
  async exportsOf(source: Source): Promise<unknown[]> {
    return (await import("./load-file.js")).exportsOf(source);
  }

  async close(): Promise<void> {
    await Promise.all([...this.programs.values()].map((program) => program.close()));
  }

  private async strategyOf(source: Source): Promise<Strategy> {
    if (source.kind === "builtin") return this.builtIn[source.name];
    const key = JSON.stringify(source);
    const strategy = this.files.get(key) ?? (await (await import("./load-file.js")).loadFile(source));
    this.files.set(key, strategy);
    return strategy;
  }
}
