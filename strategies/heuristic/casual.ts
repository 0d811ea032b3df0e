import {
  type Card,
  type Context,
  defineStrategy,
  type Move,
  type Player,
  type Strategy,
  type View,
} from "uno-arena/strategy";
import { PARAMS } from "./features.js";
import { mayForgetUno } from "./forgetting.js";
import { MoveScorer } from "./scorer.js";
import { weightsFor } from "./weights.js";

const CASUAL_PARAMS = {
  slip: { default: 0, min: 0, max: 1, description: "the chance of playing the wrong card, and not its best move" },
  forgetUno: PARAMS.forgetUno,
  challenge: { default: 0, min: 0, max: 1, fixed: true, description: "the chance of challenging a W+4" },
};

type CasualContext = Context<typeof CASUAL_PARAMS>;

interface Handicap {
  /** The chance of a slip: where hands are open and where they are hidden. */
  readonly slip: { readonly open: number; readonly hidden: number };
  readonly forgetUno: number;
  readonly challenge: number;
}

/** It plays whenever it can, so it never drags a game out, and it names a colour that it holds. */
class CasualPlayer implements Player {
  private readonly scorer: MoveScorer;

  constructor(private readonly context: CasualContext) {
    this.scorer = new MoveScorer(weightsFor(context.rules));
  }

  choose(view: View, legal: Move[]): Move {
    const { rng, params } = this.context;
    const move = legal.length === 1 ? legal[0] : this.pick(view, legal);
    return mayForgetUno(view, move) && rng() < params.forgetUno ? move.withoutUno : move;
  }

  private pick(view: View, legal: Move[]): Move {
    const { rng, params } = this.context;
    const [best, ...others] = this.bestByCard(view, legal);
    if (!best) return legal[view.phase === "answer" && rng() < params.challenge ? 0 : legal.length - 1];
    if (others.length === 0 || rng() >= params.slip) return best;
    return others.find(({ card }) => card?.isWild && !best.card?.isWild) ?? others[0];
  }

  /** One move for each card that can be played, the best first. For an opening colour, it is just the best one. */
  private bestByCard(view: View, legal: Move[]): Move[] {
    const held = view.hand.filter(({ isWild }) => !isWild);
    const isHeld = ({ color }: Move): boolean =>
      !color || held.length === 0 || held.some((card) => card.color === color);
    this.scorer.look(view);
    const ranked = legal
      .filter((move) => (move.kind === "play" || move.kind === "color") && isHeld(move))
      .map((move) => ({ move, score: this.scorer.score(view, move) }))
      .sort((a, b) => b.score - a.score);
    const byCard = new Map<Card | undefined, Move>();
    for (const { move } of ranked) if (!byCard.has(move.card)) byCard.set(move.card, move);
    return [...byCard.values()];
  }
}

/** `heuristic` with a person's failings. A slip is a wild spent early if it has one, or else its second-best card. */
export function casual(name: string, description: string, { slip, ...rest }: Handicap): Strategy<typeof CASUAL_PARAMS> {
  return defineStrategy({
    name,
    description,
    params: CASUAL_PARAMS,
    defaultsFor: ({ openHands }) => ({ slip: openHands ? slip.open : slip.hidden, ...rest }),
    create: (context) => new CasualPlayer(context),
  });
}
