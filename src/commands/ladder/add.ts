// `ladder add`: the entrants are written down first, and then each pairing as it ends, so nothing is ever half added.
import type { Entrant } from "../../bots/entrant.js";
import { changesBetween, checkTable, chooseSeed, type Rules, rulesTitle, type Settings } from "../../core/index.js";
import { InputError, Interrupted, quote } from "../../io/errors.js";
import { resolveRules } from "../../io/rule-files/resolve.js";
import { plural } from "../../io/text.js";
import type { Arena } from "../../runner/arena.js";
import { enginePlayHash } from "../../runner/engine-identity.js";
import { requireLoaded } from "../../runner/entrants.js";
import { DEFAULT_GAMES, roundToDeals } from "../shared/plan.js";
import { atTable } from "../shared/report/tables.js";
import { removeCopy } from "./copies/copy.js";
import {
  checkVacant,
  FORMAT,
  gamesPerDeal,
  gamesPerPairing,
  hasLadder,
  type Ladder,
  readLadder,
  removeLadder,
  writeLadder,
} from "./ladder-file.js";
import { MissingPairings } from "./pairings.js";
import type { LadderResult } from "./result.js";
import { Roster } from "./roster.js";
import { rateLadder } from "./standings.js";

export const LADDER_RULES = "simple";

/** The rules, the table, the games and the seed are set by the first request. A later one may repeat them. */
export interface LadderRequest {
  readonly folder: string;
  readonly strategies: readonly string[];
  readonly rules?: readonly string[];
  readonly set: Settings;
  readonly players?: number;
  readonly games?: number;
  readonly seed?: string;
  onNote?(text: string): void;
  /** The command that adds these strategies, with these settings. */
  repeat(settings: Partial<LadderRequest>): string;
}

async function resolveLadderRules({ rules = [LADDER_RULES], set }: LadderRequest): Promise<Rules> {
  return (await resolveRules(rules, set))[0];
}

async function newLadder(request: LadderRequest): Promise<Ladder> {
  checkVacant(request.folder);
  const rules = await resolveLadderRules(request);
  const { players = 2 } = request;
  checkTable(rules, players);
  const seed = chooseSeed(request.seed);
  const { deals, notes } = roundToDeals(request.games ?? DEFAULT_GAMES, gamesPerDeal(players));
  for (const text of request.seed === undefined ? [`Seed: ${seed}`, ...notes] : notes) request.onNote?.(text);
  return { format: FORMAT, seed, players, deals, engine: enginePlayHash(), commands: [], entrants: [], rules };
}

async function checkSettings(request: LadderRequest, ladder: Ladder): Promise<Ladder> {
  const { folder, seed, players, games, rules, set } = request;
  const refuse = (setting: string, flag: string): never => {
    throw new InputError(`the ladder in ${folder} plays ${setting}. Leave out ${flag}, or start another ladder.`);
  };
  if (seed !== undefined && seed !== ladder.seed) refuse(`the deals of the seed ${quote(ladder.seed)}`, "--seed");
  if (players !== undefined && players !== ladder.players) refuse(atTable(ladder.players), "--players");
  if (games !== undefined && roundToDeals(games, gamesPerDeal(ladder.players)).deals !== ladder.deals)
    refuse(`${plural(gamesPerPairing(ladder), "game")} for each pairing`, "--games");
  if (
    (rules || Object.keys(set).length > 0) &&
    changesBetween(ladder.rules, await resolveLadderRules(request)).length > 0
  )
    refuse(`under ${rulesTitle(ladder.rules)}, as that was when it began`, "--rules and --set");
  if (ladder.engine !== enginePlayHash())
    throw new InputError(
      `${folder} was begun by a version of uno-arena that plays games differently. Start another ladder.`,
    );
  return ladder;
}

/** It leaves out the folder's own name, so that the files do not depend on where they lie. */
function commandFor(request: LadderRequest, ladder: Ladder): string {
  const { commands, seed } = ladder;
  const { strategies, rules = [LADDER_RULES], set, players } = request;
  const settings = commands.length > 0 ? {} : { rules, set, players, games: gamesPerPairing(ladder), seed };
  return request.repeat({ folder: "FOLDER", strategies, ...settings });
}

/** Either every strategy is taken in, or none is. */
async function admitAll(request: LadderRequest, ladder: Ladder, roster: Roster, arena: Arena): Promise<void> {
  const { folder, onNote } = request;
  const entrants: Entrant[] = [];
  // One by one, so that namesakes become versions, as they would in separate commands.
  for (const text of request.strategies)
    entrants.push(...(await arena.enter([text], ladder.rules)).map(({ entrant }) => entrant));
  requireLoaded(entrants);
  const before = ladder.entrants.length;
  const random = entrants.find(({ source }) => source.kind === "builtin" && source.name === "random");
  // This marks the folder as ours, in case we are killed with only copies in it.
  if (before === 0) writeLadder(folder, ladder);
  try {
    await roster.renewBuiltIns();
    // The first entrant of all is the anchor. As in a tournament, that is `random` if it plays.
    for (const entrant of new Set(before === 0 && random ? [random, ...entrants] : entrants))
      await roster.admit(entrant);
    if (ladder.entrants.length > before) ladder.commands.push(commandFor(request, ladder));
    writeLadder(folder, ladder);
  } catch (error) {
    for (let index = before; index <= ladder.entrants.length; index++) removeCopy(folder, index);
    if (before === 0) removeLadder(folder);
    ladder.entrants.length = before;
    throw error;
  }
  for (const text of roster.notes) onNote?.(text);
}

/** The folder must exist, and be locked. */
export async function addEntrants(request: LadderRequest, arena: Arena): Promise<LadderResult> {
  const { folder } = request;
  const stored = hasLadder(folder) ? readLadder(folder) : undefined;
  const ladder = await (stored?.entrants.length ? checkSettings(request, stored) : newLadder(request));
  const roster = new Roster(folder, ladder, arena);
  const pairings = new MissingPairings(folder, ladder, arena);
  try {
    await admitAll(request, ladder, roster, arena);
    await pairings.play(roster);
  } catch (error) {
    if (!(error instanceof Interrupted)) throw error;
  }
  return rateLadder(folder, ladder, { played: pairings.played, partial: arena.options.signal?.aborted === true });
}
