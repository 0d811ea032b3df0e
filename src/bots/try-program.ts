import { isMove, Referee, type Rules, seedKeys } from "../core/index.js";
import { Interrupted } from "../io/errors.js";
import type { Entrant, Failure, TimeLimits } from "./entrant.js";
import { Program } from "./program.js";
import { ProgramPlayer } from "./program-player.js";
import { SeatedBot } from "./seated-bot.js";

/** A program that dies on so many first moves is broken, and has not merely met a position that it cannot handle. */
const TRIES = 3;
const SEED = "first move";

/** Asks a program for one move, in a process of its own, and gives the failure if it cannot even do that. */
export async function tryProgram(
  entrant: Entrant,
  { rules, limits, signal }: { rules: Rules; limits: TimeLimits; signal?: AbortSignal },
): Promise<Failure | undefined> {
  let program: Program | undefined;
  const kill = (): void => program?.kill();
  const remote = new ProgramPlayer(() => {
    program = new Program(entrant.source, { isQuiet: true });
    return program;
  });
  signal?.addEventListener("abort", kill);
  try {
    for (let deal = 0; !signal?.aborted; deal++) {
      const referee = Referee.fromSeed(rules, 2, SEED, deal);
      const bot = new SeatedBot(referee, entrant, { remote });
      const answer = bot.sit(referee.turn, seedKeys(SEED).seats[referee.turn], deal, 0) ?? (await bot.decide(limits));
      if (signal?.aborted) break;
      if (isMove(answer) || (answer.kind === "illegal" && answer.severity !== "load")) return undefined;
      if (answer.severity === "load" || deal + 1 === TRIES) return { ...answer, severity: "load" };
    }
    throw new Interrupted();
  } finally {
    signal?.removeEventListener("abort", kill);
    kill();
  }
}
