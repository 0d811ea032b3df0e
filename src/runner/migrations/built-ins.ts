// A stored run knows a built-in strategy by its name and by the hash of its moves in some fixed games.
import type { Entrant } from "../../bots/entrant.js";
import type { Rules } from "../../core/index.js";
import type { Design, Job } from "../job.js";

const HEURISTICS = ["heuristic", "easy", "medium"];
const SEARCHERS = ["search", "hard"];
/** From this many seats on, `learned` has another model than it had. */
const CROWD = 6;

type BuiltIn = Pick<Entrant, "source" | "params" | "hash">;

/** Whether version 1.0.0 of this strategy chose other moves at this table, which the fixed games do not reach. */
function playedOtherwise({ source: { name }, params }: BuiltIn, rules: Rules, seats: number): boolean {
  const { bluffBy, stacking, stackWith, wildFour, cards } = rules;
  const hasOtherModel = rules.matchTo > 0 || seats >= CROWD;
  const infersOtherwise = rules.drawToMatch && !rules.reshuffle;
  if (infersOtherwise && [...HEURISTICS, ...SEARCHERS, "blocker"].includes(name)) return true;
  if (name === "learned") return hasOtherModel;
  if (SEARCHERS.includes(name)) {
    const letHoard = rules.openHands && rules.voluntaryDraw && (name === "hard" || "patience" in params);
    return hasOtherModel || letHoard || (stacking && wildFour === "challenge");
  }
  const stacksOtherCards = stacking && (stackWith === "up" || stackWith === "any");
  return HEURISTICS.includes(name) && (bluffBy === "match" || stacksOtherCards || Object.keys(cards).length > 0);
}

/** A built-in strategy of version 1.0.0 gets its plain name, and a hash of its own if its moves are gone. */
export function migrateBuiltIn<Stored extends BuiltIn>(stored: Stored, rules: readonly Rules[], seats: number): Stored {
  if (stored.source.kind !== "builtin") return stored;
  const entrant = { ...stored, source: { ...stored.source, name: stored.source.name.replace(/@1$/, "") } };
  const isGone = rules.some((one) => playedOtherwise(entrant, one, seats));
  return isGone ? { ...entrant, hash: `${entrant.hash} of 1.0.0` } : entrant;
}

export function migrateBuiltIns(job: Job, { kind, flags }: Design): Job {
  const usual = kind === "run" || kind === "sweep" ? job.entrants.length : 2;
  const seats = Math.max(
    ...String(flags.players ?? usual)
      .split(",")
      .map(Number),
  );
  return { ...job, entrants: job.entrants.map((entrant) => migrateBuiltIn(entrant, job.rules, seats)) };
}
