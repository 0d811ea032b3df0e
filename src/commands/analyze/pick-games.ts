// A sample of the games in a run's folder or in a record, with all their moves.

import type { Rules } from "../../core/index.js";
import { InputError, quote } from "../../io/errors.js";
import { sumBy } from "../../io/lists.js";
import { suggest } from "../../io/nearest.js";
import { formatCount } from "../../io/numbers.js";
import { plural } from "../../io/text.js";
import type { Arena } from "../../runner/arena.js";
import { findGame, findRowMismatch } from "../../runner/folder/find-game.js";
import { changesSince, findRecord, readStoredRun, type StoredRun } from "../../runner/folder/stored-run.js";
import type { GameRecord } from "../../runner/records/record.js";
import { readRecords, type StoredGame } from "../../runner/records/record-file.js";
import { gamesPerDeal } from "../../runner/seating.js";
import { checkReplays, type GameFile, type GamePath, openGameFile } from "../shared/game-file.js";

/** People's games are few and each of them counts, while a run has as many as one likes. */
export const DEFAULT_GAMES = { ofRun: 100, ofLog: 1000 };

export interface Selection extends GamePath {
  /** Only games in which this one played. */
  readonly player?: string;
  /** This game alone, or else about this many. */
  readonly game?: number;
  readonly games?: number;
}

export interface PickedGame {
  readonly rules: Rules;
  readonly record: GameRecord;
}

export interface PickedGames {
  readonly games: readonly PickedGame[];
  /** Those that were picked too, but were forfeited or left before their first move. */
  readonly unplayed: number;
  /** Undefined for a record or a log. */
  readonly run?: StoredRun;
  readonly isLog: boolean;
  /** The games of a log that the rules cannot replay. */
  readonly skipped?: number;
}

function refusePlayer({ path, player = "" }: Selection, names: Iterable<string>): never {
  throw new InputError(`nobody in ${path} is called ${quote(player)}. ${suggest(player, [...new Set(names)])}`);
}

/** Whole deals: the first ones of a run with one table, and otherwise deals spread evenly over all of it. */
function numbersIn({ job, batches, games }: StoredRun, selection: Selection): number[] {
  const ranges: { firstGame: number; perDeal: number; deals: number }[] = [];
  let firstGame = 0;
  for (const { players, everyOrder, deals } of batches) {
    const perDeal = gamesPerDeal(job.duplicate, players.length, everyOrder);
    const played = Math.min(deals, Math.floor((games - firstGame) / perDeal));
    const isWanted =
      selection.player === undefined || players.some((index) => job.entrants[index].label === selection.player);
    if (isWanted && played > 0) ranges.push({ firstGame, perDeal, deals: played });
    firstGame += deals * perDeal;
  }
  const all = sumBy(ranges, ({ deals }) => deals);
  const allGames = sumBy(ranges, ({ deals, perDeal }) => deals * perDeal);
  const wanted = Math.min(all, Math.ceil((selection.games ?? DEFAULT_GAMES.ofRun) / (allGames / all)));
  const stride = ranges.length === 1 ? 1 : all / wanted;
  const numbers: number[] = [];
  for (let count = 0, index = 0, passed = 0; count < wanted; count++) {
    const deal = Math.floor(count * stride);
    while (deal - passed >= ranges[index].deals) passed += ranges[index++].deals;
    const { firstGame, perDeal } = ranges[index];
    for (let game = 0; game < perDeal; game++) numbers.push(firstGame + (deal - passed) * perDeal + game);
  }
  return numbers;
}

function recorded(stored: Iterable<StoredGame>, most: number, isWanted: (record: GameRecord) => boolean): PickedGame[] {
  const games: PickedGame[] = [];
  for (const game of stored) {
    if (!isWanted(game.record)) continue;
    checkReplays(game);
    if (games.push(game) === most) break;
  }
  return games;
}

function fromFile(file: GameFile, selection: Selection, { options }: Arena): PickedGame[] {
  const { path, player, game, games: most = file.isLog ? DEFAULT_GAMES.ofLog : DEFAULT_GAMES.ofRun } = selection;
  const names = new Set<string>();
  const games = recorded(file.games(), game === undefined ? most + Number(file.isLog) : 1, (record) => {
    for (const name of record.players) names.add(name);
    return game === undefined ? player === undefined || record.players.includes(player) : record.game === game;
  });
  if (games.length > most)
    options.warn(`only the first ${plural(most, "game")} of ${path} count here. --games takes more.`);
  if (games.length > 0) return games.slice(0, most);
  if (game !== undefined) throw new InputError(`${path} has no game ${formatCount(game)}. Games count from 0.`);
  return player === undefined ? games : refusePlayer(selection, names);
}

async function fromFolder(run: StoredRun, selection: Selection, arena: Arena): Promise<(PickedGame | undefined)[]> {
  const { path, player, game } = selection;
  const labels = run.job.entrants.map(({ label }) => label);
  if (player !== undefined && !labels.includes(player)) refusePlayer(selection, labels);
  if (game !== undefined && game >= run.games)
    throw new InputError(`${path} has no game ${formatCount(game)}. Its games count from 0 to ${run.games - 1}.`);
  const numbers = game === undefined ? numbersIn(run, selection) : [game];
  const wanted = new Set(numbers);
  const file = findRecord(path, run);
  if (file) return recorded(readRecords(file), wanted.size, (record) => wanted.has(record.game));

  const refuse = (cause: string): never => {
    throw new InputError(`the games of ${path} have to be played again, but ${cause}. Run again with --record.`);
  };
  const [change] = changesSince(run, run.job.entrants, arena.options.catalog);
  if (change) refuse(change);
  return Promise.all(
    numbers.map(async (number) => {
      const found = await findGame(path, run, number, arena);
      const mismatch = findRowMismatch(found);
      if (mismatch) refuse(`game ${number} goes differently: ${mismatch}`);
      return found.record && { rules: found.rules, record: found.record };
    }),
  );
}

export async function pickGames(selection: Selection, arena: Arena): Promise<PickedGames> {
  const { path, player, game } = selection;
  const file = await openGameFile({ ...selection, onWarning: arena.options.warn });
  const run = file ? undefined : readStoredRun(path);
  const picked = file ? fromFile(file, selection, arena) : await fromFolder(run as StoredRun, selection, arena);
  const games = picked.filter((one): one is PickedGame => one !== undefined && one.record.moves.length > 0);
  if (games.length === 0) {
    const what = game === undefined ? `the games of ${path}` : `game ${formatCount(game)} of ${path}`;
    throw new InputError(`no move was made in ${what}. Choose other games.`);
  }
  const { players } = games[0].record;
  if (player !== undefined && !players.includes(player))
    throw new InputError(`${player} did not play in game ${game}. Its players are ${players.join(", ")}.`);
  return {
    games,
    unplayed: picked.length - games.length,
    run,
    isLog: file?.isLog ?? false,
    skipped: file?.skipped?.size,
  };
}

/** The game with what its players `note`, if its run can play it again just as it went. No run stores notes. */
export async function withNotes(path: string, run: StoredRun, record: GameRecord, arena: Arena): Promise<GameRecord> {
  const seated = run.job.entrants.filter(({ label }) => record.players.includes(label));
  if (record.notes || record.fault || changesSince(run, seated, arena.options.catalog).length > 0) return record;
  const { record: again } = await findGame(path, run, record.game, arena);
  return again?.moves.join() === record.moves.join() ? again : record;
}
