import { freezeRules, type Rules } from "../../core/index.js";
import { plural } from "../../io/text.js";
import { EARLIER_SELF, openLesson, TRAINEE } from "../../learning/lessons/lesson.js";
import { unpackWeights } from "../../learning/model/model.js";
import { readModelFile } from "../../learning/model/model-file.js";
import type { Arena } from "../../runner/arena.js";
import { gamesPerDeal } from "../../runner/seating.js";
import { rulesToKeep } from "../shared/brought-rules.js";
import { enterStrategies, makeJob, type Plan, requestedRules } from "../shared/plan.js";
import { DEFAULT_POOL } from "../shared/pool.js";
import { seatOpponents } from "../shared/seats.js";
import type { TrainRequest } from "./command.js";
import { ModelStore } from "./model-store.js";
import type { TrainResult } from "./result.js";
import { Schedule } from "./schedule.js";
import type { TrainingTable } from "./trainer.js";
import { runTraining, type TrainingPlan } from "./training.js";

const DEFAULT_SELF_PLAY = 0.5;
/** Of the self-play: the games against earlier selves, which keep it from going round in circles. */
const EARLIER_SHARE = 0.25;
const CONFIRMATION_SHARE = 0.2;
/** A training game is cut short after this many turns for each card that is dealt. Few honest games last so long. */
const TURNS_PER_CARD = 15;
const LEAST_TURNS = 150;

/** It learns from single hands, even where the rules play matches: what they score is all that a match adds. */
function lessonRules(rules: Rules, players: number): Rules {
  const turns = Math.max(LEAST_TURNS, TURNS_PER_CARD * rules.handSize * players);
  return freezeRules({ ...rules, matchTo: 0, maxTurns: Math.min(rules.maxTurns, turns) });
}

function tablesFor(pool: TrainingPlan["pool"], earlier: number, players: number, selfPlay: number): TrainingTable[] {
  const against = (entrant: number): number[] => [0, ...Array<number>(players - 1).fill(entrant)];
  return [
    { players: against(0), share: selfPlay * (1 - EARLIER_SHARE) },
    { players: against(earlier), share: selfPlay * EARLIER_SHARE },
    ...pool.map((table) => ({ ...table, share: (1 - selfPlay) / pool.length })),
  ].filter(({ share }) => share > 0);
}

export async function planTrain(request: TrainRequest, arena: Arena): Promise<Plan<TrainResult>> {
  const { games, players, from, confirm = Math.ceil(games * CONFIRMATION_SHARE) } = request;
  const store = new ModelStore(request);
  const [rules] = await requestedRules(request, players);
  const opponents = await enterStrategies(arena, request.against ?? DEFAULT_POOL, rules);
  const { selfPlay = opponents.length === 1 ? 0 : DEFAULT_SELF_PLAY } = request;

  const { entrants, tables } = seatOpponents(TRAINEE, opponents, players);
  const pool = tables.map((seats, index) => ({ players: seats, opponent: opponents[index].label }));
  const trainingTables = tablesFor(pool, entrants.length, players, selfPlay);
  const shares = trainingTables.map(({ share }) => share);
  const job = makeJob(request, arena, [rules], [...entrants, EARLIER_SELF]);
  const perDeal = gamesPerDeal(request.duplicate, players) * pool.length;
  const confirmDeals = Math.ceil(confirm / perDeal);
  const plan: TrainingPlan = {
    kept: rulesToKeep(request.rules, [rules]),
    tables: trainingTables,
    schedule: new Schedule(games, shares),
    conditions: {
      players,
      drawsByChoice: rules.voluntaryDraw,
      countsPoints: rules.matchTo > 0,
      matchTo: rules.matchTo,
    },
    start: from === undefined ? undefined : unpackWeights(readModelFile(from).layers),
    job,
    // Playing a deal twice would teach it little more than playing it once.
    lessonJob: { ...job, duplicate: false, rules: [lessonRules(rules, players)] },
    pool,
    selfPlay,
    confirmDeals,
    games: games + confirmDeals * perDeal,
  };
  const names = [...(selfPlay > 0 ? ["itself"] : []), ...(selfPlay < 1 ? opponents.map(({ label }) => label) : [])];
  // The run's folder and the arena need know only those that have code.
  const stored = { ...job, entrants: opponents };
  return {
    job: stored,
    games: plan.games,
    notes: [`Training on ${plural(games, "game")} against ${names.join(", ")}.`],
    finish: () => store.finish(),
    run: async (scheduler, command) => {
      const executor = await arena.executorFor(stored, plan.games, undefined, openLesson);
      const { signal, onProgress } = arena.options;
      const results = await runTraining(plan, command, store, { executor, signal, onProgress });
      scheduler.wasInterrupted = results.every(({ partial }) => partial);
      return results;
    },
  };
}
