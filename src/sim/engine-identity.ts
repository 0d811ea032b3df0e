import { hashOfFiles, modulesOf } from "../bots/fingerprint.js";
import { apply } from "../core/game/apply.js";
import { legalMoves } from "../core/game/legal.js";
import type { EngineMove } from "../core/game/move.js";
import { namedRules } from "../core/rules/settings.js";
import { builtPath, VERSION } from "../input/package.js";
import { startFromSeed } from "../storage/records/start.js";

const PROBED = ["simple", "sesame", "classic", "classic+stacking+sevenZero+drawToMatch+numberFinish"];
const PROBE_GAMES = 24;

/** Changes with any code that plays or counts a game. The machines of one run must agree on it. */
export function engineHash(): string {
  return hashOfFiles(modulesOf(builtPath("src/sim/play-chunk.js")), VERSION);
}

/** Changes only when some fixed games do, so that a later release that plays alike can resume an earlier one's run. */
export function engineBehaviour(): string {
  const endings = PROBED.map(namedRules).flatMap((rules) =>
    Array.from({ length: PROBE_GAMES }, (_, deal) => {
      const state = startFromSeed(rules, 2 + (deal % 3), "probe", deal);
      for (let legal = legalMoves(state), step = deal; legal.length > 0; legal = legalMoves(state), step++) {
        const move = legal[step % 5 === 0 ? step % legal.length : 0];
        apply(state, step % 7 === 0 ? (move.withoutUno as EngineMove) : move);
      }
      return [state.turns, state.winner, state.score, ...state.hands];
    }),
  );
  return hashOfFiles([], endings.join());
}
