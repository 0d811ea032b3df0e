import { z } from "zod";
import { InputError } from "../../io/errors.js";
import { jsonText } from "../../io/files.js";
import { LIMITS } from "../../io/limits.js";
import { checkOutputFile } from "../../io/overwriting.js";
import { parseStored } from "../../io/stored.js";
import { readText } from "../../io/text-file.js";
import { MODEL_FORMAT, type StoredModel, WEIGHT_BYTES } from "./model.js";
import { LAYERS } from "./network.js";

/** Far beyond any that training gives, and small enough that no sum overflows. */
const LARGEST_SCALE = 1;

const [first, second, last, points] = LAYERS.map(({ rows, columns }) =>
  z.object({
    scale: z.number().positive().max(LARGEST_SCALE),
    weights: z
      .base64()
      .refine(
        (text) => Buffer.from(text, "base64").length === rows * columns * WEIGHT_BYTES,
        `it needs ${rows * columns} weights`,
      ),
  }),
);

const schema = z.object({
  format: z.literal([1, MODEL_FORMAT]),
  kind: z.literal("model"),
  players: z.int().min(2).max(LIMITS.players),
  drawsByChoice: z.boolean(),
  selfPlay: z
    .object({ slope: z.number().positive(), shift: z.number(), pace: z.number().positive().optional() })
    .optional(),
  layers: z.tuple([first, second, last, points.optional()]).transform((all) => all.filter((one) => one !== undefined)),
});

function parseModel(text: string, where: string): StoredModel {
  return parseStored(text, where, { what: "a model", format: MODEL_FORMAT, schema });
}

export const readModelFile = (path: string): StoredModel => parseModel(readText(path, LIMITS.dataFileBytes), path);

const MODEL_MARK = /"kind"\s*:\s*"model"/;

/** Whether a JSON file means to be a model, even if it has been cut short. */
export const isModelFile = (path: string): boolean => MODEL_MARK.test(readText(path, LIMITS.dataFileBytes));

/** Refuses, before training, a path that could not be named as a strategy, or that holds some other file. */
export function checkModelPath(path: string): void {
  if (!/\.json$/i.test(path)) throw new InputError(`a model's file must end in .json. Try --save ${path}.json.`);
  checkOutputFile(path, { what: "a model", start: MODEL_MARK });
}

/** `training` says how it was made. Only the rules in it are read back, for a command that names none. */
export function modelText({ format, ...model }: StoredModel, training: object): string {
  return jsonText({ format, kind: "model", training, ...model });
}
