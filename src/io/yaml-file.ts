// Parses YAML, and so JSON. The library gives the values, aliases and merges; this file holds them to our limits.
import { isAlias, isMap, isNode, isScalar, isSeq, LineCounter, type Pair, parseAllDocuments, Scalar } from "yaml";
import { InputError, quote } from "./errors.js";
import { LIMITS } from "./limits.js";
import { formatCount } from "./numbers.js";

/** It comes with text that is pasted from a web page, and looks like any space. */
const NO_BREAK_SPACE = "\u00a0";
const NOT_PAIRS = '<< takes in "key: value" pairs. Write it like <<: *base, after an anchor &base.';

/** The file and line of one of the library's nodes, as in "house.yaml, line 3". */
export type Locate = (node: unknown) => string;

/** Measures a document as its aliases will unfold, before the library unfolds them, and names the line at fault. */
class DocumentCheck {
  private readonly anchored = new Map<string, unknown>();
  private readonly sizes = new Map<unknown, { values: number; depth: number }>();
  private values = 0;

  constructor(private readonly locate: Locate) {}

  document(contents: unknown): void {
    this.anchored.clear();
    this.node(contents, 0);
  }

  /** Gives the deepest level that the node reaches. */
  private node(node: unknown, level: number): number {
    const valuesBefore = this.values;
    // An anchor that is not measured yet holds its own alias.
    const size = isAlias(node) ? this.sizes.get(this.target(node)) : { values: 1, depth: 0 };
    let deepest = level + (size?.depth ?? Number.POSITIVE_INFINITY);
    this.values += size?.values ?? 0;
    if (this.values > LIMITS.dataValues) {
      const limit = `the limit of ${formatCount(LIMITS.dataValues)} values`;
      this.refuse(node, `the file is over ${limit}, aliases included. Split it.`);
    }
    if (deepest > LIMITS.dataDepth)
      this.refuse(node, `this is nested past the limit of ${LIMITS.dataDepth}. Flatten it.`);
    const anchor = isNode(node) ? node.anchor : undefined;
    if (anchor) this.anchored.set(anchor, node);
    if (isScalar(node) && typeof node.value !== "symbol") node.value = String(node.value ?? "").trim();
    if (isSeq(node)) for (const item of node.items) deepest = Math.max(deepest, this.node(item, level + 1));
    if (isMap(node)) deepest = this.pairs(node.items, level);
    if (anchor) this.sizes.set(node, { values: this.values - valuesBefore, depth: deepest - level });
    return deepest;
  }

  private pairs(pairs: readonly Pair[], level: number): number {
    const seen = new Set<string>();
    let deepest = level;
    for (const pair of pairs) {
      this.node(pair.key, level + 1);
      const key = this.target(pair.key);
      if (!isScalar(key) || key.value === "__proto__") this.refuse(pair.key, "this cannot be a key. Use a word.");
      const word = typeof key.value === "string" ? key.value : "<<";
      if (seen.has(word)) this.refuse(pair.key, `${quote(word)} is given twice. Keep one.`);
      seen.add(word);
      pair.value ??= new Scalar("");
      deepest = Math.max(deepest, this.node(pair.value, level + 1));
      if (word !== "<<") continue;
      const merged = this.target(pair.value);
      const sources = isSeq(merged) ? merged.items : [merged];
      if (!sources.every((source) => isMap(this.target(source)))) this.refuse(pair.key, NOT_PAIRS);
    }
    return deepest;
  }

  private target(node: unknown): unknown {
    if (!isAlias(node)) return node;
    const missing = `the alias ${quote(node.source)} has no anchor before it. Add one, or quote the text.`;
    return this.anchored.get(node.source) ?? this.refuse(node, missing);
  }

  private refuse(node: unknown, message: string): never {
    throw new InputError(`${this.locate(node)}: ${message}`);
  }
}

/** The documents that are not empty. Every scalar is text, so that `+2`, `Y` and `010` stay as typed. */
export function parseYaml(text: string, path: string): { values: unknown[]; nodes: unknown[]; locate: Locate } {
  const lineCounter = new LineCounter();
  const lineAt = (offset: number): string => `${path}, line ${Math.max(1, lineCounter.linePos(offset).line)}`;
  const locate: Locate = (node) => lineAt(isNode(node) ? (node.range?.[0] ?? 0) : 0);
  const check = new DocumentCheck(locate);
  const documents = parseAllDocuments(text.replaceAll(NO_BREAK_SPACE, " "), {
    schema: "failsafe",
    resolveKnownTags: false,
    merge: true,
    // The library's check for repeated keys takes quadratic time.
    uniqueKeys: false,
    prettyErrors: false,
    lineCounter,
  });
  for (const { errors, contents } of documents) {
    if (errors.length > 0) {
      const [{ pos, message }] = errors;
      const where = lineAt(Math.min(pos[0], text.trimEnd().length));
      throw new InputError(`${where}: this is not valid YAML or JSON (${message.slice(0, 200)}). Mend that line.`);
    }
    check.document(contents);
  }
  const filled = documents.filter(({ contents }) => (isScalar(contents) ? contents.value !== "" : contents));
  const values = filled.map((document) => document.toJS({ maxAliasCount: -1 }));
  return { values, nodes: filled.map(({ contents }) => contents), locate };
}
