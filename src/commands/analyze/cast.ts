// Who stands for each real player in the imagined games.
import type { Entrant } from "../../bots/entrant.js";
import { parseStrategy } from "../../bots/naming.js";
import { InputError } from "../../io/errors.js";
import type { Arena } from "../../runner/arena.js";
import { changesSince } from "../../runner/folder/stored-run.js";
import type { Cast } from "./judging/imagined.js";
import type { PickedGames } from "./pick-games.js";

/** A record has only names, so only a built-in strategy that goes by its own name can be told. */
async function builtInCalled(name: string, { games }: PickedGames, arena: Arena): Promise<Entrant[]> {
  const { catalog, isObject } = arena.options;
  const text = name.replace(/#\d+$/, "");
  try {
    const { base } = parseStrategy(text, { catalog, folder: "." });
    if (!Object.hasOwn(catalog.strategies, base) || isObject?.(base)) return [];
    return (await arena.enter([text], games[0].rules)).map(({ entrant }) => ({ ...entrant, label: name }));
  } catch (error) {
    if (error instanceof InputError) return [];
    throw error;
  }
}

export interface PlayoutPlayers {
  /** It plays the judged seat, and stands in for the opponents who cannot play their own part. */
  readonly usual: Entrant;
  /** It plays the judged seat where a single decision is shown. A total averages out a quick player's slips. */
  readonly careful: Entrant;
  /** The built-in strategies that are fast enough to play their own part. */
  readonly quick: readonly string[];
}

export class StandIns {
  private constructor(
    /** The strategies of the real players, as far as they are known. */
    readonly entrants: readonly Entrant[],
    private readonly unchanged: readonly Entrant[],
    private readonly playouts: PlayoutPlayers,
    private readonly slow: readonly string[],
  ) {}

  static async of(picked: PickedGames, playouts: PlayoutPlayers, arena: Arena): Promise<StandIns> {
    const { catalog, isObject } = arena.options;
    const { run, games } = picked;
    const names = [...new Set(games.flatMap(({ record }) => record.players))];
    const entrants =
      run?.job.entrants ?? (await Promise.all(names.map((name) => builtInCalled(name, picked, arena)))).flat();
    const known = entrants.filter(
      ({ label, source: { kind, name } }) =>
        names.includes(label) && (kind !== "builtin" || (Object.hasOwn(catalog.strategies, name) && !isObject?.(name))),
    );
    const unchanged = known.filter((entrant) => !run || changesSince(run, [entrant], catalog).length === 0);
    return new StandIns(known, unchanged, playouts, catalog.slow);
  }

  /** Whether this player plays its own part as an opponent. */
  playsItself(name: string): boolean {
    const source = this.askable(name)?.source;
    return source?.kind === "builtin" && this.playouts.quick.includes(source.name);
  }

  castFor(names: readonly string[], seat: number, isCareful: boolean): { entrants: Entrant[]; cast: Cast } {
    const { usual, careful } = this.playouts;
    const habits = names.map((name) => this.askable(name) ?? usual);
    const players = habits.map((entrant, other) => (this.playsItself(names[other]) ? entrant : usual));
    players[seat] = habits[seat] = isCareful ? careful : usual;
    const entrants = [...new Set([...players, ...habits])];
    const indexOf = (entrant: Entrant): number => entrants.indexOf(entrant);
    return { entrants, cast: { seat, players: players.map(indexOf), habits: habits.map(indexOf) } };
  }

  private askable(name: string): Entrant | undefined {
    return this.unchanged.find(
      ({ label, source, loadFailure }) =>
        label === name &&
        !loadFailure &&
        (source.kind === "builtin" ? !this.slow.includes(source.name) : source.kind === "file"),
    );
  }
}
