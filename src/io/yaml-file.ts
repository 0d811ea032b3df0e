// Parses YAML, and so JSON. The library gives the values, aliases and merges; this file holds them to our limits.
import {
  Composer,
  type CST,
  type Document,
  isAlias,
  isMap,
  isNode,
  isScalar,
  isSeq,
  Lexer,
  LineCounter,
  Parser,
  Scalar,
  visit,
} from "yaml";
import { InputError, quote } from "./errors.js";
import { LIMITS } from "./limits.js";
import { formatCount } from "./numbers.js";

/** It comes with text that is pasted from a web page, and looks like any space. */
const NO_BREAK_SPACE = "\u00a0";
const TOO_MANY = `the file is over the limit of ${formatCount(LIMITS.dataValues)} values, aliases included. Split it.`;
const TOO_DEEP = `this is nested past the limit of ${LIMITS.dataDepth}. Flatten it.`;
const NOT_PAIRS = '<< takes in "key: value" pairs. Write it like <<: *base, after an anchor &base.';

/** The file and line of one of the library's nodes, as in "house.yaml, line 3". */
export type Locate = (node: unknown) => string;

/** Walks the documents as their aliases will unfold, before the library unfolds them, and names the line at fault. */
function checkDocuments(documents: readonly Document[], locate: Locate): void {
  const targets = new Map<unknown, unknown>();
  const resolved = (node: unknown): unknown => targets.get(node) ?? node;
  let values = 0;

  function refuse(node: unknown, message: string): never {
    throw new InputError(`${locate(node)}: ${message}`);
  }

  /** `alias` is the outermost one that is being unfolded. */
  function walk(given: unknown, depth: number, alias?: unknown): void {
    const node = resolved(given);
    const through = alias ?? (isAlias(given) ? given : undefined);
    if (++values > LIMITS.dataValues) refuse(through ?? node, TOO_MANY);
    if (depth > LIMITS.dataDepth) refuse(through ?? node, TOO_DEEP);
    if (isScalar(node) && typeof node.value !== "symbol") node.value = String(node.value ?? "").trim();
    if (isSeq(node)) for (const item of node.items) walk(item, depth + 1, through);
    const seen = new Set<string>();
    for (const pair of isMap(node) ? node.items : []) {
      pair.value ??= new Scalar("");
      for (const part of [pair.key, pair.value]) walk(part, depth + 1, through);
      const [key, value] = [resolved(pair.key), resolved(pair.value)];
      if (!isScalar(key) || key.value === "__proto__") refuse(pair.key, "this cannot be a key. Use a word.");
      const word = typeof key.value === "string" ? key.value : "<<";
      if (seen.has(word)) refuse(pair.key, `${quote(word)} is given twice. Keep one.`);
      seen.add(word);
      if (word === "<<" && !(isSeq(value) ? value.items : [value]).map(resolved).every(isMap))
        refuse(pair.key, NOT_PAIRS);
    }
  }

  for (const document of documents) {
    const anchors = new Map<string, unknown>();
    visit(document, {
      Value: (_, node) => void (node.anchor && anchors.set(node.anchor, node)),
      Alias(_, node) {
        const missing = `the alias ${quote(node.source)} has no anchor before it. Add one, or quote the text.`;
        targets.set(node, anchors.get(node.source) ?? refuse(node, missing));
      },
    });
    walk(document.contents, 0);
  }
}

/** The library builds a document by recursion, and deep nesting can end the process, so that is refused beforehand. */
function* shallowTokens(text: string, lines: LineCounter, lineAt: (offset: number) => string): Generator<CST.Token> {
  const parser = new Parser(lines.addNewLine);
  lines.addNewLine(0);
  for (const lexeme of new Lexer().lex(text)) {
    yield* parser.next(lexeme);
    if (parser.stack.length > 2 * LIMITS.dataDepth) throw new InputError(`${lineAt(parser.offset)}: ${TOO_DEEP}`);
  }
  yield* parser.end();
}

/** The documents that are not empty. Every scalar is text, so that `+2`, `Y` and `010` stay as typed. */
export function parseYaml(text: string, path: string): { values: unknown[]; nodes: unknown[]; locate: Locate } {
  const lineCounter = new LineCounter();
  const lineAt = (offset: number): string => `${path}, line ${Math.max(1, lineCounter.linePos(offset).line)}`;
  const locate: Locate = (node) => lineAt(isNode(node) ? (node.range?.[0] ?? 0) : 0);
  // The library's check for repeated keys takes quadratic time.
  const composer = new Composer({ schema: "failsafe", resolveKnownTags: false, merge: true, uniqueKeys: false });
  const documents = [...composer.compose(shallowTokens(text.replaceAll(NO_BREAK_SPACE, " "), lineCounter, lineAt))];
  const [error] = documents.flatMap(({ errors }) => errors);
  if (error) {
    const where = lineAt(Math.min(error.pos[0], text.trimEnd().length));
    throw new InputError(`${where}: this is not valid YAML or JSON (${error.message.slice(0, 200)}). Mend that line.`);
  }
  checkDocuments(documents, locate);
  const filled = documents.filter(({ contents }) => (isScalar(contents) ? contents.value !== "" : contents));
  const values = filled.map((document) => document.toJS({ maxAliasCount: -1 }));
  return { values, nodes: filled.map(({ contents }) => contents), locate };
}
