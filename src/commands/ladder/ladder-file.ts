// A ladder's folder: ladder.json lists the entrants, and results/ has a file for each pairing, which is written once.
import { existsSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { SOURCE_KINDS } from "../../bots/entrant.js";
import { paramsSchema } from "../../bots/param-schemas.js";
import { InputError } from "../../io/errors.js";
import { jsonText, writeAtomically } from "../../io/files.js";
import { LIMITS } from "../../io/limits.js";
import { rulesSchema } from "../../io/rule-files/schema.js";
import { readStored } from "../../io/stored.js";
import { migrateBuiltIn } from "../../runner/migrations/built-ins.js";
import { BLOCKS, partsOfGame } from "../../runner/tally/tally.js";

const LADDER = "ladder.json";
export const CODE = "code";

export const FORMAT = 2;

const count = z.int().nonnegative();

const entrantSchema = z.object({
  /** Its name in results. */
  label: z.string(),
  /** What its versions have in common. They count from 1. */
  name: z.string(),
  version: count.min(1),
  /** The day, as in 2026-01-31. */
  added: z.string(),
  /** The folder is relative to the ladder's. */
  source: z.object({ kind: z.enum(SOURCE_KINDS), name: z.string(), folder: z.string() }),
  params: paramsSchema,
  /** The copies of its files, relative to the ladder's folder. */
  files: z.array(z.string()),
  /** The parameters that name a file, with that file's copy. */
  pathParams: z.record(z.string(), z.string()).default({}),
  /** The hashes of files that the copy reads from outside itself. */
  outside: z.array(z.string()).default([]),
  /** Of the copied files, or of a built-in strategy's play. */
  hash: z.string(),
  /** How a few fixed games went. It is null for a built-in strategy, and for one that does not repeat its moves. */
  trial: z.string().nullable(),
  /** A built-in strategy whose play has since changed. It keeps its results, and plays no more. */
  isRetired: z.boolean().optional(),
  /** It counts for nothing. It keeps its place, because files are named by the entrants' indexes. */
  isRemoved: z.boolean().optional(),
});

const ladderSchema = z.object({
  format: z.literal(FORMAT),
  seed: z.string(),
  players: count.min(2).max(LIMITS.players),
  /** Every pairing plays these first deals of the seed, each from every seat. */
  deals: count.min(1).max(LIMITS.gamesPerTable),
  engine: z.string(),
  /** Those that added or removed an entrant. They are for people. */
  commands: z.array(z.string()),
  /** In the order in which they were added. The first that is not removed is the anchor. */
  entrants: z.array(entrantSchema).max(LIMITS.entrants),
  rules: rulesSchema,
});

const pairingSchema = z.object({
  format: z.literal(FORMAT),
  /** Labels, the later entrant first. */
  players: z.tuple([z.string(), z.string()]),
  deals: count,
  unfinished: count,
  /** For each player that was at fault: the games that this cost it, and the first message. */
  problems: z.array(z.object({ player: count.max(1), games: count, message: z.string() })),
  /** For each of its tables: the wins of the player that sits alone, in `partsOfGame`, by block of deals. */
  wins: z.array(z.array(count)),
});

export type Ladder = z.infer<typeof ladderSchema>;
export type LadderEntrant = z.infer<typeof entrantSchema>;
export type PairingResult = z.infer<typeof pairingSchema>;
/** Indexes into the entrants, the later one first. */
export type Pairing = readonly [later: number, earlier: number];

/** The indexes of the entrants that have not been removed. */
export const members = ({ entrants }: Ladder): number[] =>
  [...entrants.keys()].filter((index) => !entrants[index].isRemoved);

export const allPairings = (ladder: Ladder): Pairing[] =>
  members(ladder).flatMap((later, place, all) => all.slice(0, place).map((earlier): Pairing => [later, earlier]));

/** Each side of a pairing sits alone among copies of the other. At two seats, that is one and the same table. */
export const pairingTables = (players: number): (readonly [alone: number, others: number])[] =>
  (players === 2 ? [0] : [0, 1]).map((side) => [side, 1 - side]);

/** The games that a pairing makes of one deal. */
export const gamesPerDeal = (players: number): number => players * pairingTables(players).length;
export const gamesPerPairing = ({ players, deals }: Ladder): number => gamesPerDeal(players) * deals;

/** Those that are still to be played. */
export const missingPairings = (folder: string, ladder: Ladder): Pairing[] =>
  allPairings(ladder).filter(
    (pairing) => !pairing.some((index) => ladder.entrants[index].isRetired) && !readPairing(folder, ladder, pairing),
  );

/** The run folder of a pairing, relative to the ladder's. */
export const gamesFolder = (pairing: Pairing): string => `games/${pairing.join("-")}`;
const resultPath = (folder: string, pairing: Pairing): string => join(folder, "results", `${pairing.join("-")}.json`);

/** At one table. Deal d belongs to block d % BLOCKS. */
export const gamesByBlock = ({ players, deals }: Ladder): number[] =>
  Array.from({ length: Math.min(deals, BLOCKS) }, (_, block) => players * Math.ceil((deals - block) / BLOCKS));

export const hasLadder = (folder: string): boolean => existsSync(join(folder, LADDER));

export function readLadder(folder: string): Ladder {
  if (!hasLadder(folder))
    throw new InputError(`${folder} holds no ladder. Start one with uno-arena ladder add and a few strategies.`);
  return readStored(join(folder, LADDER), {
    what: "a ladder",
    format: FORMAT,
    schema: ladderSchema,
    migrate(stored) {
      const widened = { ...stored, format: FORMAT, players: 2 };
      const { data: ladder } = ladderSchema.safeParse(widened);
      if (!ladder) return widened;
      return { ...ladder, entrants: ladder.entrants.map((entrant) => migrateBuiltIn(entrant, [ladder.rules], 2)) };
    },
  });
}

export function writeLadder(folder: string, ladder: Ladder): void {
  writeAtomically(join(folder, LADDER), jsonText(ladder));
}

/** A new ladder must not write over anyone's files, nor take the results of one whose ladder.json was lost. */
export function checkVacant(folder: string): void {
  const other = readdirSync(folder).find((name) => !name.startsWith(".") && !name.endsWith(".draft"));
  if (other !== undefined && !hasLadder(folder))
    throw new InputError(`${folder} holds ${other}, and no ${LADDER}. Start a ladder in a new or empty folder.`);
}

/** For a ladder that got no entrant. */
export function removeLadder(folder: string): void {
  for (const name of [CODE, LADDER]) rmSync(join(folder, name), { recursive: true, force: true });
}

export function readPairing(folder: string, ladder: Ladder, pairing: Pairing): PairingResult | undefined {
  const { entrants, deals, players } = ladder;
  const path = resultPath(folder, pairing);
  if (!existsSync(path)) return undefined;
  const migrate = (stored: object): object => ({ ...stored, wins: [Reflect.get(stored, "halfWins")] });
  const kind = { what: "a pairing's result", format: FORMAT, schema: pairingSchema, migrate };
  const result = readStored(path, kind, LIMITS.dataFileBytes);
  const games = gamesByBlock(ladder);
  const fits =
    result.deals === deals &&
    result.players.every((label, side) => label === entrants[pairing[side]].label) &&
    result.wins.length === pairingTables(players).length &&
    result.wins.every(
      (wins) => wins.length === games.length && wins.every((won, block) => won <= partsOfGame(players) * games[block]),
    );
  if (fits) return result;
  throw new InputError(`${path} does not fit ${LADDER}. Restore it, or remove it to have its games played again.`);
}

export function writePairing(folder: string, pairing: Pairing, result: PairingResult): void {
  writeAtomically(resultPath(folder, pairing), `${JSON.stringify(result)}\n`);
}
