// A ladder's standings, from the stored results of its pairings alone.
import { VERSION } from "../../io/package.js";
import { partsOfGame } from "../../runner/tally/tally.js";
import type { Block } from "../../stats/difference.js";
import { type Estimate, estimateRate } from "../../stats/intervals.js";
import { squareMatrix } from "../../stats/matrix.js";
import { fitRatings, type Ratings } from "../../stats/ratings.js";
import { covarianceOverBlocks, sumBlocks } from "../../stats/sums.js";
import { extremeLabel } from "../shared/summaries.js";
import {
  allPairings,
  gamesByBlock,
  gamesFolder,
  gamesPerPairing,
  type Ladder,
  members,
  missingPairings,
  type Pairing,
  type PairingResult,
  readPairing,
} from "./ladder-file.js";
import type { LadderMeeting, LadderResult, LadderStanding } from "./result.js";

/** One entrant among copies of another: its games and wins in each block of deals. */
interface Sitting {
  readonly alone: number;
  readonly others: number;
  readonly blocks: readonly Block[];
}

interface Played {
  readonly pairing: Pairing;
  readonly result: PairingResult;
  readonly tables: readonly Sitting[];
}

const sumPart = (blocks: readonly Block[], part: 0 | 1): number => blocks.reduce((sum, block) => sum + block[part], 0);

/** The same games, with the wins of all the other seats. */
const seenByOthers = ({ alone, others, blocks }: Sitting): Sitting => ({
  alone: others,
  others: alone,
  blocks: blocks.map(([all, won]) => [all, all - won]),
});

/** Each of the two when it sits alone. At a table of two, both do. */
const sidesOf = ({ tables: [first, second = seenByOthers(first)] }: Played): Sitting[] => [first, second];

function readPlayed(folder: string, ladder: Ladder): Played[] {
  const games = gamesByBlock(ladder);
  return allPairings(ladder).flatMap((pairing) => {
    const result = readPairing(folder, ladder, pairing);
    if (!result) return [];
    const tables = result.wins.map((wins, side) => ({
      alone: pairing[side],
      others: pairing[1 - side],
      blocks: wins.map((parts, block): Block => [games[block], parts / partsOfGame(ladder.players)]),
    }));
    return [{ pairing, result, tables }];
  });
}

/** The entrants that can be rated, in their order, and so with the anchor first. */
function linkedToAnchor(ladder: Ladder, played: readonly Played[]): number[] {
  const linked = new Set(members(ladder).slice(0, 1));
  for (const entrant of linked)
    for (const { pairing } of played) if (pairing.includes(entrant)) for (const each of pairing) linked.add(each);
  return [...linked].sort((a, b) => a - b);
}

/** An entrant's games and wins in each block, against all its opponents. */
function entrantBlocks(entrant: number, sittings: readonly Sitting[]): Block[] {
  const own = sittings.filter(({ alone }) => alone === entrant).map(({ blocks }) => blocks);
  return (own[0] ?? []).map((_, index): Block => {
    const block = own.map((side) => side[index]);
    return [sumPart(block, 0), sumPart(block, 1)];
  });
}

/** Pairings share their deals, and so their luck. The noise is therefore measured over all of them at once. */
function rate({ players: seats, deals }: Ladder, rated: readonly number[], played: readonly Played[]): Ratings {
  const sittings = played.flatMap(({ tables }) => tables).filter(({ alone }) => rated.includes(alone));
  const rest = (value: number): number[] => Array<number>(seats - 1).fill(value);
  const tables = sittings.map(({ alone, others, blocks }) => ({
    players: [rated.indexOf(alone), ...rest(rated.indexOf(others))],
    wins: [sumPart(blocks, 1), ...rest((sumPart(blocks, 0) - sumPart(blocks, 1)) / (seats - 1))],
    covariance: squareMatrix(seats),
    deals,
  }));
  const bothWays = [...sittings, ...sittings.map(seenByOthers)];
  const totals = rated.map((entrant) => entrantBlocks(entrant, bothWays));
  return fitRatings(tables, rated.length, 0, { covariance: covarianceOverBlocks(totals), blocks: totals[0].length });
}

const winRateIn = (blocks: readonly Block[], { players }: Ladder): Estimate =>
  estimateRate(sumBlocks(blocks, partsOfGame(players)));

function rankEntrants(ladder: Ladder, played: readonly Played[]): LadderStanding[] {
  const { entrants } = ladder;
  const rated = linkedToAnchor(ladder, played);
  const sides = played.flatMap(sidesOf);
  const blocks = rated.map((entrant) => entrantBlocks(entrant, sides));
  const ratings = rated.length > 1 ? rate(ladder, rated, played) : undefined;
  const eloAt = (player: number) => ratings?.elo[player] ?? { value: 0, ci: [0, 0] as [number, number] };
  const order = [...rated.keys()].sort((a, b) => eloAt(b).value - eloAt(a).value);
  return order.map((player, place) => {
    const { label, name, version, added, files } = entrants[rated[player]];
    const wins = ratings && winRateIn(blocks[player], ladder);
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

function describeMeeting(ladder: Ladder, played: Played, side: number): LadderMeeting {
  const { players } = played.result;
  const { blocks } = sidesOf(played)[side];
  const { value: winRate, ci } = winRateIn(blocks, ladder);
  const folder = gamesFolder(played.pairing);
  return { strategy: players[side], opponent: players[1 - side], games: sumPart(blocks, 0), winRate, ci, folder };
}

export function rateLadder(folder: string, ladder: Ladder, now = { played: 0, partial: false }): LadderResult {
  const { commands, seed, rules, entrants } = ladder;
  const labels = members(ladder).map((index) => entrants[index].label);
  const played = readPlayed(folder, ladder);
  const standings = rankEntrants(ladder, played);
  const problems = played.flatMap((one) =>
    one.result.problems.map(({ player, games, message }) => {
      const { strategy, opponent, folder } = describeMeeting(ladder, one, player);
      return { strategy, opponent, games, folder, message };
    }),
  );
  return {
    format: 1,
    kind: "ladder",
    version: VERSION,
    ...{ commands, seed, rules },
    tableSize: ladder.players,
    gamesPerPairing: gamesPerPairing(ladder),
    ...now,
    games: gamesPerPairing(ladder) * played.length,
    unfinished: played.reduce((sum, { result }) => sum + result.unfinished, 0),
    missing: missingPairings(folder, ladder).length,
    anchor: labels.at(0) ?? null,
    standings,
    unrated: labels.filter((label) => !standings.some(({ strategy }) => strategy === label)),
    headToHead: played.flatMap((one) => [0, 1].map((side) => describeMeeting(ladder, one, side))),
    problems,
  };
}
