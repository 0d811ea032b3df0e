// Joins parts into sentences and notes.

/** A report leads with no more findings than this. The other figures belong in its tables. */
export const MOST_FINDINGS = 3;

export const distinct = <Item>(items: readonly Item[]): Item[] => [...new Set(items)];

/** "a", "a and b", or "a, b and c". */
export function listText(items: readonly string[], lastLink: "and" | "or" = "and"): string {
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} ${lastLink} ${items.at(-1)}`;
}

/** Those of the sentences that apply, as one text. */
export function sentences(...parts: readonly (string | false | undefined)[]): string {
  return parts.filter(Boolean).join(" ");
}
