// The keys of what another program writes. It may add keys of its own, but a misspelt one would switch a check off.
import { InputError, quote } from "../../io/errors.js";
import { nearMiss } from "../../io/nearest.js";

export type Fields = Readonly<Record<string, unknown>>;

/** More spellings than any honest program has. */
const CACHE_SIZE = 5000;

/** A log says the same few words millions of times. */
export function cached<Key, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const cache = new Map<Key, Value>();
  return (key) => {
    const known = cache.get(key);
    if (known !== undefined) return known;
    const value = compute(key);
    if (cache.size < CACHE_SIZE) cache.set(key, value);
    return value;
  };
}

/** Gives a function that puts these keys in lower case, and refuses a misspelling of one that is missing. */
function withKeys(...keys: string[]): (fields: Fields) => Fields {
  const meantBy = cached((key: string) =>
    keys.includes(key) ? null : (keys.find((known) => known === key.toLowerCase()) ?? nearMiss(key, keys) ?? null),
  );
  return (given) => {
    let fields = given;
    for (const key in given) {
      const meant = meantBy(key);
      if (meant === null) continue;
      if (meant === key.toLowerCase()) {
        if (meant in fields) throw new InputError(`"${meant}" is given twice, once as "${key}". Keep one.`);
        fields = { ...fields, [meant]: given[key] };
      } else if (!Object.keys(given).some((other) => other.toLowerCase() === meant)) {
        throw new InputError(`unknown key ${quote(key)}. Did you mean "${meant}"? If not, give it another name.`);
      }
    }
    return fields;
  };
}

const TABLE = ["hands", "top", "turn", "direction"];
const FIRST_TABLE = [...TABLE, "discards", "deal"];
const AFTER_MOVE = [...TABLE, "refused", "legal", "winner", "score"];

export const KEYS = {
  game: withKeys(...FIRST_TABLE, "steps", "winner", "score", "match", "format"),
  step: withKeys(...AFTER_MOVE, "move"),
  deal: withKeys("first", "cards"),
  match: withKeys("hand", "totals", "winner"),
  startAnswer: withKeys(...FIRST_TABLE, "legal"),
  moveAnswer: withKeys(...AFTER_MOVE),
};
