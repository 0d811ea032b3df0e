// A game as a baseline keeps it: one short text for the deal and for each move, which changes if the rules do.
import { type EngineMove, findMove, NO_SEAT, Referee, type Rules, type Start } from "../../core/index.js";
import { Situations } from "../shared/coverage/coverage.js";

/** By phase: the mark after the next seat, and what it is asked. */
const ASKED: Readonly<Record<string, readonly [mark: string, words: string]>> = {
  turn: ["", "takes a turn"],
  drawn: ["d", "may play the drawn card"],
  answer: ["a", "answers the draw card"],
  color: ["c", "names a colour"],
  jump: ["j", "may jump in"],
  more: ["m", "may add a card"],
};

/** Who is next, and the size of each hand: `1:4,5`. At the end, `won 0 in 23 for 17:0,5` or `unfinished:4,5`. */
function tableAfter(referee: Referee): string {
  const { phase, turn, winner, turns, score, hands } = referee;
  const ending = winner === NO_SEAT ? "unfinished" : `won ${winner} in ${turns} for ${score}`;
  const next = phase === "over" ? ending : `${turn}${ASKED[phase][0]}`;
  return `${next}:${hands.map(({ length }) => length)}`;
}

/** The deal is `R5>0:5,5`, with the up-card. A move is `*B7|R2|draw>1:4,5`: the legal ones, with the chosen starred. */
export function transcribe(rules: Rules, start: Start, moves: readonly EngineMove[]): string[] {
  const referee = Referee.fromStart(rules, start);
  const steps = [`${referee.topText}>${tableAfter(referee)}`];
  for (const move of moves) {
    const chosen = referee.listedForm(move);
    const offered = referee
      .legalMoves()
      .map((legal) => (legal === chosen ? `*${move}` : legal))
      .join("|");
    if (!referee.isLegal(move)) return [...steps, `${offered}>`];
    referee.apply(move);
    steps.push(`${offered}>${tableAfter(referee)}`);
  }
  return steps;
}

/** What a stored game puts to the test. Each of its steps holds the whole list of legal moves. */
export function situationsIn(rules: Rules, game: Start & { readonly steps: readonly string[] }): Situations {
  const referee = Referee.fromStart(rules, game);
  const situations = new Situations();
  situations.addDeal(referee.top);
  for (const move of movesIn(game.steps, rules)) {
    if (!referee.isLegal(move)) break;
    situations.addLegalList(referee);
    situations.apply(referee, move);
  }
  return situations;
}

export function movesIn(steps: readonly string[], rules: Rules): EngineMove[] {
  return steps.slice(1).flatMap((step) => findMove(/\*([^|>]*)/.exec(step)?.[1] ?? "", rules) ?? []);
}

function describeNext(next: string, names: readonly string[]): string {
  const [, winner, turns, score] = /^won (\d+) in (\d+) for (\d+)$/.exec(next) ?? [];
  if (winner) return `${names[Number(winner)]} wins in ${turns} turns, for ${score} points`;
  const [, seat, mark] = /^(\d+)(\w?)$/.exec(next) ?? [];
  return seat
    ? `${names[Number(seat)]} ${Object.values(ASKED).find(([letter]) => letter === mark)?.[1]}`
    : "the game ends unfinished";
}

/** A step in words. `index` 0 is the deal. */
export function describeStep(
  step: string | undefined,
  index: number,
  names: readonly string[],
): Record<string, string> {
  if (step === undefined) return { move: "none: the game has ended" };
  const [, offered = "", next = "", sizes = ""] = /^(.*)>([^:]*):?(.*)$/.exec(step) ?? [];
  const after: Record<string, string> =
    next === "" ? {} : { next: describeNext(next, names), "hand sizes": sizes.replaceAll(",", ", ") };
  if (index === 0) return { "up-card": offered, ...after };
  const legal = offered.replace("*", "").replace(" no-uno", "").replaceAll("|", ", ");
  return { legal, move: /\*([^|]*)/.exec(offered)?.[1] ?? "refused", ...after };
}
