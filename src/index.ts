// The public API. Every export here is a promise, so there are few.
export { startGame } from "./api.js";
export * from "./bots/index.js";
export {
  type CardDefinition,
  createRng,
  type Effects,
  type GameOptions,
  type RuleFile,
  UnoCard,
  UnoHand,
} from "./core/index.js";
export type { AnalyzeResult } from "./experiments/analyze/result.js";
export type { FindResult } from "./experiments/find/search.js";
export type { LadderResult } from "./experiments/ladder/result.js";
export type {
  CompareResult,
  RunResult,
  SweepResult,
  TournamentResult,
  TrainResult,
  TuneResult,
} from "./experiments/results.js";
export { InputError } from "./input/errors.js";
export { type AnalyzeOptions, analyze } from "./library/analyze.js";
export {
  type BaselineResult,
  type CheckBaselineOptions,
  checkBaseline,
  type SaveBaselineOptions,
  saveBaseline,
} from "./library/baseline.js";
export { type CheckOptions, type CheckResult, check } from "./library/check.js";
export { type CompareOptions, compare } from "./library/compare.js";
export { createPlayer, type PlayerOptions } from "./library/create-player.js";
export { createEnv, type Env, type EnvOptions, type EnvState, type EnvStep } from "./library/env.js";
export { type FindOptions, find } from "./library/find.js";
export { type AddToLadderOptions, addToLadder, type ShowLadderOptions, showLadder } from "./library/ladder.js";
export type { FinishedGame } from "./library/on-game.js";
export { type ReplayOptions, type ReplayResult, replay } from "./library/replay.js";
export { type ReportOptions, type ReportResult, report } from "./library/report.js";
export { type RunOptions, run } from "./library/run.js";
export { runScenarios, type ScenarioOptions, type ScenarioResult } from "./library/scenarios.js";
export { type SweepOptions, sweep } from "./library/sweep.js";
export { type TournamentOptions, tournament } from "./library/tournament.js";
export { type TrainOptions, train } from "./library/train.js";
export { type TuneOptions, tune } from "./library/tune.js";
export { type VerifyOptions, type VerifyResult, verify } from "./library/verify.js";
export type { Facts, PlayedGame } from "./sim/facts/played-game.js";
