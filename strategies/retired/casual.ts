// `easy` and `medium` as they were first released. Stored runs depend on their play, so it must not change.
import { defineStrategy, type Move, type Strategy, type View } from "uno-arena/strategy";
import { PARAMS } from "../heuristic/features.js";
import { Judge } from "../heuristic/judge.js";
import { weightsFor } from "../heuristic/weights.js";
import { HeuristicPlayer } from "../heuristic.js";

const CASUAL_PARAMS = {
  slip: { default: 0, min: 0, max: 1, description: "the chance of playing its worst card, and not its best move" },
  forgetUno: PARAMS.forgetUno,
};

interface Handicap {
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
function casual(name: string, description: string, { slip, forgetUno }: Handicap): Strategy<typeof CASUAL_PARAMS> {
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

export const easy = casual("easy@1", "Often plays its worst card, and forgets to call UNO.", {
  slip: { open: 0.85, hidden: 0.42 },
  forgetUno: 0.25,
});

export const medium = casual("medium@1", "Plays its worst card now and then.", {
  slip: { open: 0.48, hidden: 0.21 },
  forgetUno: 0,
});
