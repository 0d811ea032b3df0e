import { existsSync } from "node:fs";
import { join } from "node:path";
import { removeFiles, writeAtomically } from "../../io/files.js";
import { LIMITS } from "../../io/limits.js";
import { checkNotInputs, checkStrategyFile } from "../../io/overwriting.js";
import { readStored } from "../../io/stored.js";
import { plural } from "../../io/text.js";
import { readText } from "../../io/text-file.js";
import { MODEL_FILE } from "../../learning/model/model-file.js";
import { checkpointLine } from "../../runner/folder/checkpoint.js";
import { MODEL, TRAINING_CHECKPOINT } from "../shared/report/files.js";
import { CHECKPOINT, type TrainingCheckpoint } from "./checkpoint.js";

interface Places {
  readonly save?: string;
  readonly out?: string;
  readonly from?: string;
  onNote?(text: string): void;
}

/** The files of one training: a checkpoint and the model so far in its folder, and at the end the one to save. */
export class ModelStore {
  private model: string | undefined;

  constructor(private readonly places: Places) {
    const { save, out, from } = places;
    if (save !== undefined) checkStrategyFile(save, MODEL_FILE);
    if (from !== undefined) checkNotInputs([save ?? [], out ? join(out, MODEL) : []].flat(), [from]);
  }

  /** A folder that is not being resumed has been cleared by now. */
  resume(): TrainingCheckpoint | undefined {
    const { save, out, onNote } = this.places;
    if (save === undefined && out === undefined) onNote?.("Nothing is saved without --save FILE.json or --out DIR.");
    if (out === undefined || !existsSync(join(out, TRAINING_CHECKPOINT))) return undefined;
    const checkpoint = readStored(join(out, TRAINING_CHECKPOINT), CHECKPOINT);
    onNote?.(`Going on after ${plural(checkpoint.progress.games, "game")}.`);
    return checkpoint;
  }

  /** `model` is the text of the model's file as it then stands. */
  keep(checkpoint: TrainingCheckpoint, model: string): void {
    const { out } = this.places;
    this.model = model;
    if (out === undefined) return;
    writeAtomically(join(out, MODEL), model);
    writeAtomically(join(out, TRAINING_CHECKPOINT), checkpointLine({ format: CHECKPOINT.format, ...checkpoint }));
  }

  /** It may follow a run that was already complete, and so trained nothing. */
  finish(): void {
    const { save, out, onNote } = this.places;
    const inFolder = out === undefined ? undefined : join(out, MODEL);
    const model = this.model ?? (inFolder && readText(inFolder, LIMITS.dataFileBytes));
    if (save !== undefined && model) writeAtomically(save, model);
    if (out !== undefined) removeFiles(out, [TRAINING_CHECKPOINT]);
    if (save ?? inFolder) onNote?.(`Saved ${save ?? inFolder}. Name it wherever a strategy goes.`);
  }
}
