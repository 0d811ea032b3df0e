// The shapes of parameters in stored files. What a strategy declares is checked in declaration.ts.
import { type ZodType, z } from "zod";
import type { ParamSpecs } from "./strategy.js";

const notes = { description: z.string().optional(), fixed: z.boolean().optional() };

export const specsSchema: ZodType<ParamSpecs> = z.record(
  z.string(),
  z.union([
    z.object({
      default: z.number(),
      min: z.number(),
      max: z.number(),
      type: z.enum(["real", "integer"]).optional(),
      log: z.boolean().optional(),
      ...notes,
    }),
    z.object({ default: z.boolean(), type: z.literal("boolean").optional(), ...notes }),
    z.object({
      default: z.string(),
      type: z.literal("string").optional(),
      choices: z.array(z.string()).optional(),
      ...notes,
    }),
  ]),
);

export const paramsSchema = z.record(z.string(), z.union([z.number(), z.boolean(), z.string()]));
