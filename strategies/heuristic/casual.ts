import { defineStrategy, type Move, type Strategy, type View } from "uno-arena/strategy";
import { HeuristicPlayer } from "../heuristic.js";
import { PARAMS } from "./features.js";
import { Judge } from "./judge.js";
import { weightsFor } from "./weights.js";

const CASUAL_PARAMS = {
  slip: { default: 0, min: 0, max: 1, description: "the chance of playing its worst card, and not its best move" },
  forgetUno: PARAMS.forgetUno,
};

export interface Handicap {
  /** The chance of a slip, where hands are open and where they are hidden. */
  readonly slip: { readonly open: number; readonly hidden: number };
  readonly forgetUno: number;
}

function worstPlay(judge: Judge, view: View, legal: Move[]): Move {
  judge.look(view);
  const plays = legal.filter(({ kind }) => kind === "play");
  const scores = plays.map((move) => judge.score(view, move));
  return plays[scores.indexOf(Math.min(...scores))];
}

/** `heuristic` with a person's failings, and without the patience that would drag a game out. */
export function casual(
  name: string,
  description: string,
  { slip, forgetUno }: Handicap,
): Strategy<typeof CASUAL_PARAMS> {
  return defineStrategy({
    name,
    description,
    params: CASUAL_PARAMS,
    defaultsFor: ({ openHands }) => ({ slip: openHands ? slip.open : slip.hidden, forgetUno }),
    create({ rng, rules, params }) {
      const weights = { ...weightsFor(rules), patience: 0, forgetUno: params.forgetUno };
      const [player, judge] = [new HeuristicPlayer(weights, rng), new Judge(weights)];
      return {
        choose(view, legal) {
          const slips = legal[0].kind === "play" && rng() < params.slip;
          return player.choose(view, slips ? [worstPlay(judge, view, legal)] : legal);
        },
      };
    },
  });
}
