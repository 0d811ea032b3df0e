// A ladder's standings, from the stored results of its pairings alone.
import { VERSION } from "../../io/package.js";
import type { Block } from "../../stats/difference.js";
import { estimateRate } from "../../stats/intervals.js";
import { squareMatrix } from "../../stats/matrix.js";
import { fitRatings, type Ratings } from "../../stats/ratings.js";
import { covarianceOverBlocks, sumBlocks } from "../../stats/sums.js";
import { extremeLabel } from "../shared/summaries.js";
import {
  allPairings,
  gamesByBlock,
  gamesFolder,
  type Ladder,
  missingPairings,
  type Pairing,
  type PairingResult,
  readPairing,
} from "./ladder-file.js";
import type { LadderMeeting, LadderResult, LadderStanding } from "./result.js";

interface Played {
  readonly pairing: Pairing;
  readonly result: PairingResult;
  /** For each of the two: its games and wins in each block of deals. */
  readonly sides: readonly (readonly Block[])[];
}

const ANCHOR = 0;
const HALVES = 2;

const sumPart = (blocks: readonly Block[], part: 0 | 1): number => blocks.reduce((sum, block) => sum + block[part], 0);

function readPlayed(folder: string, ladder: Ladder): Played[] {
  const games = gamesByBlock(ladder.deals);
  return allPairings(ladder).flatMap((pairing) => {
    const result = readPairing(folder, ladder, pairing);
    if (!result) return [];
    const first = result.halfWins.map((halves, block): Block => [games[block], halves / HALVES]);
    return [{ pairing, result, sides: [first, first.map(([all, won]): Block => [all, all - won])] }];
  });
}

/** The entrants that can be rated, in their order. */
function linkedToAnchor(played: readonly Played[]): number[] {
  const linked = new Set([ANCHOR]);
  for (const entrant of linked)
    for (const { pairing } of played) if (pairing.includes(entrant)) for (const each of pairing) linked.add(each);
  return [...linked].sort((a, b) => a - b);
}

/** An entrant's games and wins in each block, against all its opponents. */
function entrantBlocks(entrant: number, played: readonly Played[]): Block[] {
  const own = played.flatMap(({ pairing, sides }) =>
    pairing.includes(entrant) ? [sides[pairing.indexOf(entrant)]] : [],
  );
  return (own[0] ?? []).map((_, index): Block => {
    const block = own.map((side) => side[index]);
    return [sumPart(block, 0), sumPart(block, 1)];
  });
}

/** Pairings share their deals, and so their luck. The noise is therefore measured over all of them at once. */
function rate(rated: readonly number[], played: readonly Played[], blocks: readonly Block[][]): Ratings {
  const tables = played
    .filter(({ pairing }) => rated.includes(pairing[0]))
    .map(({ pairing, result, sides }) => ({
      players: pairing.map((entrant) => rated.indexOf(entrant)),
      wins: sides.map((side) => sumPart(side, 1)),
      covariance: squareMatrix(2),
      deals: result.deals,
    }));
  return fitRatings(tables, rated.length, ANCHOR, {
    covariance: covarianceOverBlocks(blocks),
    blocks: blocks[0].length,
  });
}

function rankEntrants({ entrants }: Ladder, played: readonly Played[]): LadderStanding[] {
  const rated = entrants.length > 0 ? linkedToAnchor(played) : [];
  const blocks = rated.map((entrant) => entrantBlocks(entrant, played));
  const ratings = rated.length > 1 ? rate(rated, played, blocks) : undefined;
  const eloAt = (player: number) => ratings?.elo[player] ?? { value: 0, ci: [0, 0] as [number, number] };
  const order = [...rated.keys()].sort((a, b) => eloAt(b).value - eloAt(a).value);
  return order.map((player, place) => {
    const { label, name, version, added, files } = entrants[rated[player]];
    const wins = ratings && estimateRate(sumBlocks(blocks[player], HALVES));
    const before = rated.findLastIndex((other, at) => at < player && entrants[other].name === name);
    return {
      rank: place + 1,
      strategy: label,
      ...{ name, version, added, files },
      games: sumPart(blocks[player], 0),
      winRate: wins?.value ?? null,
      ci: wins?.ci ?? null,
      elo: { ...eloAt(player), extreme: wins ? extremeLabel(wins.value) : null },
      gain: ratings && before >= 0 ? ratings.lead(player, before) : null,
      aheadOfNext: ratings && place + 1 < order.length ? ratings.separates(player, order[place + 1]) : null,
    };
  });
}

function describeMeeting({ pairing, result: { players, deals }, sides }: Played, side: number): LadderMeeting {
  const { value: winRate, ci } = estimateRate(sumBlocks(sides[side], HALVES));
  const folder = gamesFolder(pairing);
  return { strategy: players[side], opponent: players[1 - side], games: 2 * deals, winRate, ci, folder };
}

export function rateLadder(
  folder: string,
  ladder: Ladder,
  now: Pick<LadderResult, "played" | "partial">,
): LadderResult {
  const { commands, seed, rules, deals, entrants } = ladder;
  const played = readPlayed(folder, ladder);
  const standings = rankEntrants(ladder, played);
  const problems = played.flatMap((one) =>
    one.result.problems.map(({ player, games, message }) => {
      const { strategy, opponent, folder } = describeMeeting(one, player);
      return { strategy, opponent, games, folder, message };
    }),
  );
  return {
    format: 1,
    kind: "ladder",
    version: VERSION,
    ...{ commands, seed, rules },
    gamesPerPairing: 2 * deals,
    ...now,
    games: 2 * deals * played.length,
    unfinished: played.reduce((sum, { result }) => sum + result.unfinished, 0),
    missing: missingPairings(folder, ladder).length,
    anchor: entrants.at(ANCHOR)?.label ?? null,
    standings,
    unrated: entrants
      .map(({ label }) => label)
      .filter((label) => !standings.some(({ strategy }) => strategy === label)),
    headToHead: played.flatMap((one) => [0, 1].map((side) => describeMeeting(one, side))),
    problems,
  };
}
