import type { CompareResult } from "../compare/result.js";
import type { RunResult } from "../run/result.js";
import type { SweepResult } from "../sweep/result.js";
import type { TournamentResult } from "../tournament/result.js";
import type { TrainResult } from "../train/result.js";
import type { TuneResult } from "../tune/result.js";

export type Result = CompareResult | RunResult | SweepResult | TournamentResult | TrainResult | TuneResult;
