import { join } from "node:path";
import { rulesTitle } from "../../core/index.js";
import { csvLines, csvStart } from "../../io/csv.js";
import { removeFiles, WriteError, writeAtomically } from "../../io/files.js";
import { pathArgument, shellWord } from "../../io/text.js";
import type { Batch, Chunk, ChunkResult, Outputs } from "../job.js";
import { rulesLine } from "../records/record.js";
import { endLine } from "../records/sealed-file.js";
import { appendTraced } from "../records/trace.js";
import type { Progress } from "../schedule/progress.js";
import type { Journal } from "../schedule/scheduler.js";
import { listSeatings, locateGame } from "../seating.js";
import { gamesHeader } from "../table/game-rows.js";
import type { Tally } from "../tally/tally.js";
import { type Checkpoint, checkpointLine, savedRun } from "./checkpoint.js";
import { GrowingFile } from "./growing-file.js";
import { FILES, growingFiles } from "./names.js";

const CHECKPOINT_MILLISECONDS = 1000;
export const FAULT_COLUMNS = {
  game: "The game's number.",
  deal: "The deal's number.",
  rules: "The rule set, with any changes to it.",
  strategy: "The strategy at fault.",
  seat: "Its seat.",
  kind: "`illegal`, `crash` or `timeout`.",
  forfeit: "Whether the game was lost without being played.",
  message: "What went wrong.",
  replay: "The command that replays the game.",
};

/** Writes a run's games to its folder as they are merged, with a checkpoint about once a second. */
export class RunJournal implements Journal {
  readonly saved: Journal["saved"];
  private readonly files = new Map<string, GrowingFile>();
  private recordedRules: number;
  private lastSaved = performance.now();
  private saving: Promise<void> | undefined;
  private saveFailure: unknown;

  constructor(
    private readonly folder: string,
    outputs: Outputs,
    checkpoint: Checkpoint | undefined,
    private readonly bom: boolean,
  ) {
    for (const name of growingFiles(outputs)) {
      this.files.set(name, new GrowingFile(join(folder, name), checkpoint?.sizes[name] ?? 0));
    }
    this.recordedRules = checkpoint?.recordedRules ?? -1;
    this.saved = checkpoint && savedRun(folder, checkpoint.progress);
    if (!checkpoint) this.add(FILES.faults, csvStart(bom) + csvLines([Object.keys(FAULT_COLUMNS)]));
  }

  async addRecord(batch: Batch, { rules, outputs }: Chunk, record: string, signal: AbortSignal): Promise<boolean> {
    const file = this.files.get(FILES.record);
    if (!file) return true;
    const { size } = file;
    if (batch.rules !== this.recordedRules) file.add(rulesLine(rules));
    if (outputs.record !== "trace") file.add(record);
    else if (!(await appendTraced((text) => file.add(text), record, rules, signal))) {
      file.cutTo(size);
      return false;
    }
    this.recordedRules = batch.rules;
    return true;
  }

  addChunk(batch: Batch, chunk: Chunk, result: ChunkResult): void {
    const { firstGame, firstDeal, entrants } = chunk;
    if (firstGame === 0) this.add(FILES.games, csvStart(this.bom) + gamesHeader(entrants.length, chunk.outputs));
    if (firstDeal === batch.firstDeal) this.add(FILES.batches, `${JSON.stringify({ format: 1, firstGame, batch })}\n`);
    this.add(FILES.games, result.rows);
    if (result.faults.length > 0) this.add(FILES.faults, this.faultRows(chunk, result));
  }

  addTally(tally: Tally): void {
    this.add(FILES.tallies, checkpointLine(tally));
  }

  mark(progress: Progress): void {
    if (this.saveFailure) throw this.saveFailure;
    if (this.saving || performance.now() - this.lastSaved < CHECKPOINT_MILLISECONDS) return;
    this.saving = this.save(progress)
      .catch((error: unknown) => {
        this.saveFailure = error;
      })
      .finally(() => {
        this.saving = undefined;
        this.lastSaved = performance.now();
      });
  }

  /** Gives the files their real names. The checkpoint stays until `forget`. */
  async close(progress: Progress): Promise<void> {
    await this.saving;
    await this.save(progress);
    this.add(FILES.record, endLine(progress.games));
    for (const file of this.files.values()) file.close();
  }

  /** For a run whose results are all written. */
  forget(): void {
    removeFiles(this.folder, [FILES.checkpoint, FILES.tallies]);
  }

  private add(name: string, text: string): void {
    this.files.get(name)?.add(text);
  }

  /** Flushes the files to disk before writing the checkpoint that relies on them. Games go on meanwhile. */
  private async save(progress: Progress): Promise<void> {
    const sizes = Object.fromEntries([...this.files].map(([name, file]) => [name, file.size]));
    const text = checkpointLine({ format: 2, progress, sizes, recordedRules: this.recordedRules });
    await Promise.all([...this.files.values()].map((file) => file.sync())).catch((error: unknown) => {
      throw new WriteError(this.folder, error);
    });
    writeAtomically(join(this.folder, FILES.checkpoint), text);
  }

  private faultRows(chunk: Chunk, { faults }: ChunkResult): string {
    const seatings = listSeatings(chunk.entrants.length, chunk.everyOrder);
    return csvLines(
      faults.map(({ game, player, kind, isForfeit, message }) => {
        const { deal, rotation } = locateGame(chunk, seatings.length, game);
        const who = [chunk.entrants[player].label, seatings[rotation].indexOf(player)];
        const replay = `uno-arena replay ${shellWord(pathArgument(this.folder))} --game ${game}`;
        return [game, deal, rulesTitle(chunk.rules), ...who, kind, isForfeit, message, replay];
      }),
    );
  }
}
