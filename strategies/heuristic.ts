import { type Context, defineStrategy, type Move, type Player, type Rng, type View } from "uno-arena/strategy";
import { PARAMS, type Weights } from "./heuristic/features.js";
import { mayForgetUno } from "./heuristic/forgetting.js";
import { MoveScorer } from "./heuristic/scorer.js";
import { weightsFor } from "./heuristic/weights.js";

export default defineStrategy({
  name: "heuristic",
  description: "Scores every move on named features, with weights that tune found for each rule set.",
  params: PARAMS,
  defaultsFor: weightsFor,
  create: ({ params, rng, note }) => new HeuristicPlayer(params, rng, note),
});

/** A move that wins at once, or that is ruled out, is thousands of points away from the rest. */
const leadText = (lead: number): string => (lead > 1000 ? "far" : lead.toFixed(1));

class HeuristicPlayer implements Player {
  private readonly scorer: MoveScorer;

  constructor(
    private readonly weights: Weights,
    private readonly rng: Rng,
    private readonly note?: Context["note"],
  ) {
    this.scorer = new MoveScorer(weights);
  }

  choose(view: View, legal: Move[]): Move {
    const move = legal.length === 1 ? legal[0] : this.pickBest(view, legal);
    const { forgetUno } = this.weights;
    return forgetUno > 0 && mayForgetUno(view, move) && this.rng() < forgetUno ? move.withoutUno : move;
  }

  private pickBest(view: View, legal: Move[]): Move {
    if (legal.length === 2 && legal[1].kind === "draw" && !this.scorer.mayDraw(view)) return legal[0];
    this.scorer.look(view);
    let best = legal[0];
    let bestScore = Number.NEGATIVE_INFINITY;
    for (let index = 0; index < legal.length; index++) {
      const score = this.scorer.score(view, legal[index], bestScore);
      if (score <= bestScore) continue;
      best = legal[index];
      bestScore = score;
    }
    this.explain(view, legal);
    return best;
  }

  /** A method of its own, so that the compiler can drop the closure where notes are not kept. */
  private explain(view: View, legal: Move[]): void {
    this.note?.(() => {
      const scored = legal.map((move) => ({ move, score: this.scorer.score(view, move) }));
      const [best] = scored.sort((a, b) => b.score - a.score);
      const others = scored.slice(1).map(({ move, score }) => `${move} by ${leadText(best.score - score)}`);
      return `${best.move} outscores ${others.join(", ")}`;
    });
  }
}
