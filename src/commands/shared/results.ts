import { z } from "zod";
import { schema as compare } from "../compare/result.js";
import { schema as run } from "../run/result.js";
import { schema as sweep } from "../sweep/result.js";
import { schema as tournament } from "../tournament/result.js";
import { schema as train } from "../train/result.js";
import { schema as tune } from "../tune/result.js";

export const resultSchema = z.discriminatedUnion("kind", [run, tournament, compare, sweep, tune, train]);

export type Result = z.infer<typeof resultSchema>;
