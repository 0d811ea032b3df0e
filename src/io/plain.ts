/** A value as it comes back from JSON: cards and moves are text. */
export type Plain<Value> = Value extends { toJSON(): infer Json }
  ? Json
  : Value extends object
    ? { [Key in keyof Value]: Plain<Value[Key]> }
    : Value;

/** Every function of the library returns its result through this, and so gives exactly what `--json` prints. */
export function toPlainJson<Value>(value: Value): Plain<Value> {
  return JSON.parse(JSON.stringify(value));
}
