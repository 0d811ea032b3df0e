import { z } from "zod";
import { jsonText } from "../../io/files.js";
import { LIMITS } from "../../io/limits.js";
import { readStored } from "../../io/stored.js";
import { readText } from "../../io/text-file.js";
import { findDamage, MODEL_FORMAT, type StoredModel } from "./model.js";

const schema = z.custom<StoredModel>().superRefine((stored, context) => {
  const damage = findDamage(stored);
  if (damage) context.addIssue(damage);
});

export const MODEL_FILE = { what: "a model", format: MODEL_FORMAT, schema, start: /"kind"\s*:\s*"model"/ };

export const readModelFile = (path: string): StoredModel => readStored(path, MODEL_FILE, LIMITS.dataFileBytes);

/** Whether a JSON file means to be a model, even if it has been cut short or has lost its `kind`. */
export function isModelFile(path: string): boolean {
  const text = readText(path, LIMITS.dataFileBytes);
  return MODEL_FILE.start.test(text) || /"layers"\s*:\s*\[\s*\{\s*"(scale|weights)"/.test(text);
}

/** `training` says how it was made. Only the rules in it are read back, for a command that names none. */
export function modelText({ format, ...model }: StoredModel, training: object): string {
  return jsonText({ format, kind: "model", training, ...model });
}
