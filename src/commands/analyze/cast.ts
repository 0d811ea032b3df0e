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

/** The opponents that are fast enough to play their own part in millions of imagined moves. */
const QUICK = ["random", "first", "blocker", "saver", "heuristic"];

export interface Casting {
  /** The strategies of the real players, as far as they are known. */
  readonly entrants: readonly Entrant[];
  /** Whether this player plays its own part as an opponent. */
  playsItself(name: string): boolean;
  castFor(names: readonly string[], seat: number, isCareful: boolean): { entrants: Entrant[]; cast: Cast };
}

/**
 * `usual` plays the judged seat, and stands in for the opponents who cannot play their own part. `careful` plays that
 * seat where a single decision is shown, since only a total averages out a quick player's slips.
 */
export async function castPlayers(
  picked: PickedGames,
  usual: Entrant,
  careful: Entrant,
  arena: Arena,
): Promise<Casting> {
  const { catalog, isObject } = arena.options;
  const { run, games } = picked;
  const names = [...new Set(games.flatMap(({ record }) => record.players))];
  const all = run?.job.entrants ?? (await Promise.all(names.map((name) => builtInCalled(name, picked, arena)))).flat();
  const known = all.filter(
    ({ label, source: { kind, name } }) =>
      names.includes(label) && (kind !== "builtin" || (Object.hasOwn(catalog.strategies, name) && !isObject?.(name))),
  );
  const askable = known
    .filter(({ source: { kind, name } }) => (kind === "builtin" ? !catalog.slow.includes(name) : kind === "file"))
    .filter((entrant) => !entrant.loadFailure && (!run || changesSince(run, [entrant], catalog).length === 0));
  const playsItself = (name: string): boolean =>
    askable.some(({ label, source }) => label === name && source.kind === "builtin" && QUICK.includes(source.name));
  return {
    entrants: known,
    playsItself,
    castFor(names, seat, isCareful) {
      const habits = names.map((name) => askable.find(({ label }) => label === name) ?? usual);
      const players = habits.map((entrant, other) => (playsItself(names[other]) ? entrant : usual));
      players[seat] = habits[seat] = isCareful ? careful : usual;
      const entrants = [...new Set([...players, ...habits])];
      const indexOf = (entrant: Entrant): number => entrants.indexOf(entrant);
      return { entrants, cast: { seat, players: players.map(indexOf), habits: habits.map(indexOf) } };
    },
  };
}
