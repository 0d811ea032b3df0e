// Copies of one strategy at one table, such as `first` and `first#2`, counted as one.
import type { Entrant } from "../../bots/entrant.js";
import { winSums } from "../../runner/tally/measures.js";
import type { Tally } from "../../runner/tally/tally.js";
import { estimateRate, type Interval } from "../../stats/intervals.js";

interface PooledStrategy {
  /** The label of its first copy. */
  readonly strategy: string;
  /** Its copies, as indexes into the table's players. */
  readonly players: number[];
  /** That of one copy, on average, and so to be held against the fair share of one seat. */
  readonly winRate: number;
  readonly ci: Interval;
}

export const withoutCopyNumber = (label: string): string => label.replace(/#\d+$/, "");

/** Each entrant whose label an earlier one has gets the lowest number that is free. */
export function numberCopies(entrants: readonly Entrant[]): Entrant[] {
  const taken = new Set<string>();
  return entrants.map((entrant) => {
    let { label } = entrant;
    for (let copy = 2; taken.has(label); copy++) label = `${withoutCopyNumber(entrant.label)}#${copy}`;
    taken.add(label);
    return { ...entrant, label };
  });
}

/** For each strategy, the indexes of its copies. */
export function copyGroups(entrants: readonly Entrant[]): number[][] {
  const keys = entrants.map(({ label, source, params }) => JSON.stringify([withoutCopyNumber(label), source, params]));
  return [...new Set(keys)].map((key) => [...keys.keys()].filter((player) => keys[player] === key));
}

/** The copies' wins are added up deal by deal, because what one of them wins the others cannot. */
function pool(strategy: string, tally: Tally, players: number[]): PooledStrategy {
  const sum = (term: (player: number) => bigint): bigint => players.reduce((all, player) => all + term(player), 0n);
  const { value, ci } = estimateRate({
    ...winSums(tally, players[0]),
    y: sum((player) => winSums(tally, player).y),
    xy: sum((player) => winSums(tally, player).xy),
    yy: sum((player) => sum((other) => tally.players[player].shareProducts[other])),
  });
  const copies = players.length;
  return { strategy, players, winRate: value / copies, ci: [ci[0] / copies, ci[1] / copies] };
}

/** `entrants` are the tally's players. There is nothing to pool if they all differ. */
export function poolCopies(entrants: readonly Entrant[], tally: Tally): PooledStrategy[] | undefined {
  const groups = copyGroups(entrants);
  if (groups.length === entrants.length) return undefined;
  return groups.map((players) => pool(entrants[players[0]].label, tally, players));
}
