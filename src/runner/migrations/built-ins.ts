// A stored run knows a built-in strategy by its name and by the hash of its moves in some fixed games.
import type { Entrant } from "../../bots/entrant.js";
import type { Rules } from "../../core/index.js";
import type { Job } from "../job.js";

const HEURISTICS = ["heuristic", "easy", "medium"];
const SEARCHERS = ["search", "hard"];

/** Whether version 1.0.0 of this strategy chose other moves under these rules, which the fixed games do not reach. */
function playedOtherwise(name: string, { bluffBy, stacking, stackWith, wildFour, cards }: Rules): boolean {
  if (SEARCHERS.includes(name)) return stacking && wildFour === "challenge";
  const stacksOtherCards = stacking && (stackWith === "up" || stackWith === "any");
  return HEURISTICS.includes(name) && (bluffBy === "match" || stacksOtherCards || Object.keys(cards).length > 0);
}

/** In a job of version 1.0.0, a built-in strategy whose moves are gone gets its plain name and a hash of its own. */
export function migrateBuiltIns(job: Job): Job {
  const migrate = (entrant: Entrant): Entrant => {
    const { source, hash } = entrant;
    if (source.kind !== "builtin") return entrant;
    const name = source.name.replace(/@1$/, "");
    const isGone = job.rules.some((rules) => playedOtherwise(name, rules));
    return { ...entrant, source: { ...source, name }, hash: isGone ? `${hash} of 1.0.0` : hash };
  };
  return { ...job, entrants: job.entrants.map(migrate) };
}
