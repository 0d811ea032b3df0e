import { hashFiles, withRelativeImports } from "../bots/fingerprint.js";
import { namedRules, Referee } from "../core/index.js";
import { builtPath, VERSION } from "../io/package.js";

const PROBED = ["simple", "sesame", "classic", "classic+stacking+sevenZero+drawToMatch+numberFinish"];
const PROBE_GAMES = 24;

/** Changes with any code that plays or counts a game. The machines of one run must agree on it. */
export function engineCodeHash(): string {
  return hashFiles(
    ["src/runner/table/chunk-runner.js", "strategies/index.js"].map(builtPath).flatMap(withRelativeImports),
    VERSION,
  );
}

let behaviour: string | undefined;

/** Changes only when some fixed games do, so that a later release that plays alike can resume an earlier one's run. */
export function enginePlayHash(): string {
  behaviour ??= hashFiles([], playProbeGames());
  return behaviour;
}

function playProbeGames(): string {
  const endings = PROBED.map(namedRules).flatMap((rules) =>
    Array.from({ length: PROBE_GAMES }, (_, deal) => {
      const referee = Referee.fromSeed(rules, 2 + (deal % 3), "probe", deal);
      for (let legal = referee.legalMoves(), step = deal; legal.length > 0; legal = referee.legalMoves(), step++) {
        const move = legal[step % 5 === 0 ? step % legal.length : 0];
        referee.apply(step % 7 === 0 ? move.withoutUno : move);
      }
      return [referee.turns, referee.winner, referee.score, ...referee.hands.map((hand) => hand.join(" "))];
    }),
  );
  return endings.join();
}
