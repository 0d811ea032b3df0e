import { type ZodType, z } from "zod";
import { LIMITS } from "../io/limits.js";
import { oneLine } from "../io/text.js";
import type { Profile } from "./entrant.js";
import type { ParamSpecs } from "./strategy.js";

const notes = { description: z.string().optional(), fixed: z.boolean().optional() };
const numberSpec = z
  .object({
    default: z.number(),
    min: z.number(),
    max: z.number(),
    type: z.enum(["real", "integer"]).optional(),
    ...notes,
  })
  .refine((spec) => spec.min <= spec.default && spec.default <= spec.max, "needs min <= default <= max")
  .refine(
    (spec) => spec.type !== "integer" || [spec.min, spec.default, spec.max].every(Number.isInteger),
    "is an integer, so its default, min and max must be whole",
  );
const booleanSpec = z.strictObject({ default: z.boolean(), type: z.literal("boolean").optional(), ...notes });
const textSpec = z.strictObject({ default: z.string(), type: z.literal("string").optional(), ...notes });

export const specsSchema: ZodType<ParamSpecs> = z
  .record(
    z.string().regex(/^[A-Za-z]\w*$/),
    z.union(
      [numberSpec, booleanSpec, textSpec],
      'must be like { default: 1, min: 0, max: 5 }, { default: true } or { default: "text" }',
    ),
    "must be an object with keys of letters, digits and _",
  )
  .refine((specs) => Object.keys(specs).length <= LIMITS.params, `is over the limit of ${LIMITS.params} parameters`);

export const paramsSchema = z.record(z.string(), z.union([z.number(), z.boolean(), z.string()]));

const text = z.string("must be text").optional();
const declaredSchema = z.object({ name: text, description: text, params: specsSchema.default({}) });

/** Checks what a user's strategy declares. It throws an error that says what to mend. */
export function profileOf(declared: unknown): Profile {
  const parsed = declaredSchema.safeParse(declared);
  if (!parsed.success) throw new Error(`${parsed.error.issues[0].path.join(".")} ${parsed.error.issues[0].message}`);
  const { name = "", description, params } = parsed.data;
  return { name: oneLine(name, LIMITS.nameLength) || undefined, description, specs: params };
}
