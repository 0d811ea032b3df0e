// The public API. Every export here is a promise, so there are few.
export { createPlayer, createView, startGame } from "./api.js";
export * from "./bots/index.js";
export { type AnalyzeOptions, analyze } from "./commands/analyze/command.js";
export type { AnalyzeResult } from "./commands/analyze/result.js";
export {
  type BaselineResult,
  type CheckBaselineOptions,
  checkBaseline,
  type SaveBaselineOptions,
  saveBaseline,
} from "./commands/baseline/command.js";
export { type CheckOptions, type CheckResult, check } from "./commands/check/command.js";
export { type CompareOptions, compare } from "./commands/compare/command.js";
export type { CompareResult } from "./commands/compare/result.js";
export { createEnv, type Env, type EnvOptions, type EnvState, type EnvStep } from "./commands/env/command.js";
export { type FindOptions, find } from "./commands/find/command.js";
export type { FindResult } from "./commands/find/search.js";
export {
  type AddToLadderOptions,
  addToLadder,
  type RemoveFromLadderOptions,
  removeFromLadder,
  type ShowLadderOptions,
  showLadder,
} from "./commands/ladder/command.js";
export type { LadderResult } from "./commands/ladder/result.js";
export { type ReplayOptions, type ReplayResult, replay } from "./commands/replay/command.js";
export { type ReportOptions, type ReportResult, report } from "./commands/report/command.js";
export { type RunOptions, run } from "./commands/run/command.js";
export type { RunResult } from "./commands/run/result.js";
export { runScenarios, type ScenarioOptions, type ScenarioResult } from "./commands/scenario/command.js";
export type { FinishedGame } from "./commands/shared/on-game.js";
export { type SweepOptions, sweep } from "./commands/sweep/command.js";
export type { SweepResult } from "./commands/sweep/result.js";
export { type TournamentOptions, tournament } from "./commands/tournament/command.js";
export type { TournamentResult } from "./commands/tournament/result.js";
export { type TrainOptions, train } from "./commands/train/command.js";
export type { TrainResult } from "./commands/train/result.js";
export { type TuneOptions, tune } from "./commands/tune/command.js";
export type { TuneResult } from "./commands/tune/result.js";
export { type VerifyOptions, verify } from "./commands/verify/command.js";
export type { VerifyResult } from "./commands/verify/result.js";
export {
  type CardDefinition,
  createRng,
  type Decision,
  type Effects,
  type GameOptions,
  type PlainEvent,
  type RuleFile,
  UnoCard,
  UnoHand,
  type ViewOptions,
} from "./core/index.js";
export type { CreatedPlayer, PlayerOptions, PlayerSource } from "./create-player.js";
export type { Facts, PlayedGame } from "./facts/played-game.js";
export { InputError } from "./io/errors.js";
