// What `analyze` gives. A loss is in chance of winning, and is negative where the player's own move was the better.
// Format 1 has no luck, ratings or advice, and nor has the analysis of one game.
import { z } from "zod";
import { rulesSchema } from "../../io/rule-files/schema.js";
import { common, count, estimate, interval } from "../shared/result-parts.js";
import { MISTAKES, type MistakeKind } from "./kinds.js";

const texts = z.array(z.string()).readonly();
const kind = z.enum(Object.keys(MISTAKES) as MistakeKind[]);

const judgedMove = z.object({
  game: count,
  /** The move's number in the game, from 1. */
  step: count,
  strategy: z.string(),
  /** As the player saw it. */
  table: texts,
  played: z.string(),
  /** The move of the judge, or of the strategy given as `versus`. */
  better: z.string(),
  /** Null if the two moves are the same. */
  kind: kind.nullable(),
  loss: z.number(),
  ci: interval,
  /** Whether the whole interval lies above 0. */
  isMistake: z.boolean(),
  /** Of winning, after the move that was played. */
  chance: estimate,
  /** What the two strategies noted. */
  notes: texts,
  betterNotes: texts,
  /** The command that shows the game. */
  replay: z.string(),
});
const moves = z.array(judgedMove).readonly();

/** A player's moves, held against those of one other strategy. */
const comparison = z.object({
  /** The decisions in which the two differ, and their share of all. */
  differences: count,
  differenceRate: estimate.nullable(),
  lossPerGame: estimate,
  /** In matches: the chance of winning a hand that is lost in each hand. */
  lossPerHand: estimate.optional(),
  /** Costliest first. Their losses add up to `lossPerHand` if there is one, and otherwise to `lossPerGame`. */
  kinds: z.array(z.object({ kind, count, loss: z.number(), ci: interval })).readonly(),
  worst: moves,
});

/** A rule of thumb, and the win rate that it adds: on fresh deals, or else as estimated from the player's decisions. */
const advice = z.object({ when: z.string(), prefer: z.string(), gain: estimate, isEstimate: z.boolean() });

const playerAnalysis = comparison.extend({
  strategy: z.string(),
  /** The title of the rules. A strategy has an entry for each rule set. */
  rules: z.string(),
  games: count,
  deals: count,
  /** The times that it had a choice of moves, or UNO to call. */
  decisions: count,
  winRate: estimate.optional(),
  /** The part of the win rate that the cards gave, and the win rate without it. */
  luck: estimate.optional(),
  luckAdjusted: estimate.optional(),
  /** In Elo, from the results without luck. The players' mean is 0. It needs a few deals, and tables that link them all. */
  rating: estimate.optional(),
  /** Where two disagree, the earlier counts. */
  advice: z.array(advice).readonly().optional(),
  /** What all of it adds on fresh deals, if there is more than one rule. */
  adviceTogether: estimate.optional(),
  /** `best` are the positions in which the player's own move gains most. */
  versus: comparison.extend({ strategy: z.string(), best: moves }).optional(),
});

export const schema = common.pick({ version: true, command: true, seed: true }).extend({
  format: z.literal([1, 2]),
  kind: z.literal("analyze"),
  /** It was interrupted, so there may be fewer games, and no worst decisions. */
  partial: z.boolean(),
  rules: z.array(rulesSchema).readonly(),
  judge: z.string(),
  /** Who played the judge's part in imagined games. */
  playout: z.string(),
  /** The players who could not play their own part in them, and in the same order the strategies that did. */
  standIns: texts,
  playedBy: texts.optional(),
  games: count,
  /** Of those, the games that nobody won. */
  unfinished: count,
  /** Of those, the games that a fault ended or the players left. */
  cutShort: count,
  /** Besides those, games without a move. */
  unplayed: count,
  /** And the games of a log that were left out, because the rules cannot replay them. */
  skipped: count.optional(),
  /** Least loss first. */
  players: z.array(playerAnalysis).readonly(),
  /** With the option `game`: each move of the analysed players, forced ones too. */
  moves: moves.optional(),
  /** And who won that game. */
  winner: z.string().nullable().optional(),
});

export type JudgedMove = z.infer<typeof judgedMove>;
export type Comparison = z.infer<typeof comparison>;
export type PlayerAnalysis = z.infer<typeof playerAnalysis>;
export type AnalyzeResult = z.infer<typeof schema>;
