// A few fixed games against `random`, which show how a strategy plays and which files it needs.
import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Entrant } from "../../bots/entrant.js";
import { InputError, Interrupted } from "../../io/errors.js";
import type { Arena } from "../../runner/arena.js";
import { type ChunkResult, type Job, makeChunk, NO_OUTPUTS } from "../../runner/job.js";
import { seatOpponents } from "../shared/seats.js";
import { findNeededFiles } from "./copies/needs.js";
import { staysInPlace } from "./copies/paths.js";
import type { Ladder } from "./ladder-file.js";

const TRIAL_DEALS = 12;

export interface Trial {
  /** Totals that differ if the games do. */
  readonly summary: string;
  /** The first fault, if every game had one. */
  readonly failure?: string;
  /** All that it may need. Those that it only writes, such as a log, are left out. */
  readonly files: readonly string[];
  /** False for a program in a language whose reads cannot be seen. */
  readonly wasWatched: boolean;
}

export const ladderJob = ({ seed, rules }: Ladder, { limits }: Arena, entrants: readonly Entrant[]): Job => ({
  seed,
  duplicate: true,
  limits,
  rules: [rules],
  entrants,
});

async function playGames(entrant: Entrant, ladder: Ladder, arena: Arena): Promise<ChunkResult> {
  const [random] = await arena.enter(["random"], ladder.rules);
  const { entrants, tables } = seatOpponents(entrant, [random.entrant], ladder.players);
  const batch = { rules: 0, players: tables[0], firstDeal: 0, deals: TRIAL_DEALS };
  const chunk = makeChunk(ladderJob(ladder, arena, entrants), batch, 0, NO_OUTPUTS);
  // Checking for edits would read files, as if the bot had.
  const played = await arena.pool.play({ ...chunk, allowsEdits: true }, arena.options.signal);
  if (!played) throw new Interrupted();
  return played;
}

export async function playTrial(entrant: Entrant, ladder: Ladder, arena: Arena): Promise<Trial> {
  const scratch = mkdtempSync(join(tmpdir(), "uno-arena-"));
  try {
    const readLog = join(scratch, "reads");
    writeFileSync(readLog, "");
    const start = statSync(readLog).ctimeMs;
    const watched = { ...entrant, source: { ...entrant.source, readLog } };
    const { counts, faults } = await arena.withFreshWorker((fresh) => playGames(watched, ladder, fresh));
    const read = [...new Set(readFileSync(readLog, "utf8").split("\n").filter(Boolean))];
    const files = await findNeededFiles(entrant, read);
    const written = files.filter((file) => statSync(file).ctimeMs > start);
    const memory = written.find((file) => read.includes(file) && !staysInPlace(file, entrant.source.folder));
    if (memory)
      throw new InputError(
        `${entrant.label} rewrites ${memory}, which it also reads, so it has no one version to rate. Add it with its learning turned off.`,
      );
    const { games, faulted, turnsPlayed, turns, players } = counts;
    const [{ wins, drawn }] = players;
    return {
      summary: [wins, faulted, turnsPlayed, turns.squares, drawn.sum, drawn.squares].join(" "),
      failure: faulted === games ? faults[0].message : undefined,
      files: files.filter((file) => !written.includes(file)),
      wasWatched: read.length > 0,
    };
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
