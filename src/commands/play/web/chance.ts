// The hint's chance of winning the hand, against the opponent at the table.
import { modelFor } from "../../../../strategies/learned/models.js";
import type { Entrant } from "../../../bots/entrant.js";
import type { Evaluator } from "../../../bots/index.js";
import { resolveParams } from "../../../bots/params.js";
import { catalog } from "../../../catalog.js";
import type { Move, Player, Rng, View } from "../../../core/index.js";

/** Enough for a standard error of two points, unless the games are so long that the person would have to wait. */
const MOST = { games: 600, turns: 40_000 };

/** Like `hard`, it does not hoard. */
function modelPlayer(evaluator: Evaluator): Player {
  return {
    choose(view, legal) {
      const moves = evaluator.candidates(view, legal, 0);
      const values = moves.length > 1 ? evaluator.values(view, moves) : [0];
      return moves[values.indexOf(Math.max(...values))];
    },
  };
}

/** Users' code runs only on its own thread, and a search would take minutes. The model stands in for both. */
function opponentMaker(entrant: Entrant | undefined, { rules }: View, rng: Rng): (() => Player) | undefined {
  if (entrant?.source.kind !== "builtin" || catalog.slow.includes(entrant.source.name)) return undefined;
  const strategy = catalog.strategies[entrant.source.name];
  const context = { rules, rng, params: resolveParams(strategy, rules, entrant.params), note() {} };
  return () => strategy.create(context);
}

/** After the move, if the model plays on for the seat. */
export function chanceAgainst(entrant: Entrant | undefined, view: View, move: Move, rng: Rng, most = MOST): number {
  const evaluator = modelFor(view).evaluator(view.rules);
  const makeOpponent = opponentMaker(entrant, view, rng);
  // A strong player keeps its best cards, which imagined hands understate. The model has learned by how much.
  if (!view.rules.openHands && (!makeOpponent || entrant?.source.name === "learned"))
    return evaluator.chances(view, [move])[0];
  const world = view.sample(rng);
  let [wins, games, turns] = [0, 0, 0];
  for (; games < most.games && turns < most.turns; games++) {
    evaluator.resample(world, view, rng);
    const model = modelPlayer(evaluator.within(view));
    const players = view.handSizes.map((_, seat) => (seat !== view.seat && makeOpponent ? makeOpponent() : model));
    world.play(move);
    wins += Number(world.playOut(players) === view.seat);
    turns += world.turns - view.turns;
  }
  return wins / games;
}
