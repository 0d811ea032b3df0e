// The language of --where and --sort. jsep parses it, and only the operators below can run: it is never code.
import jsep from "jsep";
import { errorMessage, InputError, quote } from "../../io/errors.js";
import { LIMITS } from "../../io/limits.js";
import { formatCount } from "../../io/numbers.js";

/** A yes is 1 and a no is 0. Null is an empty cell. */
export type Value = number | string | null;
export type Formula<Scope> = (scope: Scope) => Value;

/** What the names in an expression mean. Both methods throw an `InputError` for what cannot be right. */
export interface Vocabulary<Scope> {
  formulaFor(name: string): Formula<Scope>;
  /** Is told of each value that a name is compared with, by == or !=. */
  checkValue(name: string, value: string | number): void;
}

type Node = jsep.CoreExpression;

const WORDS = { or: "||", OR: "||", and: "&&", AND: "&&", "=": "==" } as const;
const NOT = ["not", "NOT"];

export const isSame = (a: Value, b: Value): boolean =>
  a === b || (a !== null && b !== null && String(a).toLowerCase() === String(b).toLowerCase());

const EQUALITIES: Readonly<Record<string, boolean>> = { "==": true, "===": true, "!=": false, "!==": false };
const ORDERS: Readonly<Record<string, (a: number, b: number) => boolean>> = {
  "<": (a, b) => a < b,
  "<=": (a, b) => a <= b,
  ">": (a, b) => a > b,
  ">=": (a, b) => a >= b,
};
const ARITHMETIC: Readonly<Record<string, (a: number, b: number) => number>> = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  "/": (a, b) => a / b,
  "%": (a, b) => a % b,
};
const GRAMMAR = "Use names, numbers, text in quotes, ( ), + - * / %, == != < <= > >=, and, or, not.";

/** jsep's operators are shared with any other user of it in the process, so ours are taken out again. */
function parseTree(text: string): Node {
  const [binary, unary] = [{ ...jsep.binary_ops }, { ...jsep.unary_ops }];
  for (const [word, symbol] of Object.entries(WORDS)) jsep.addBinaryOp(word, binary[symbol]);
  for (const word of NOT) jsep.addUnaryOp(word);
  try {
    return jsep(text) as Node;
  } finally {
    for (const word of Object.keys(WORDS)) if (!(word in binary)) jsep.removeBinaryOp(word);
    for (const word of NOT) if (!(word in unary)) jsep.removeUnaryOp(word);
  }
}

const toSymbol = (operator: string): string => WORDS[operator as keyof typeof WORDS] ?? operator;
const literalValue = ({ value }: jsep.Literal): Value =>
  typeof value === "boolean" ? Number(value) : (value as Value);
const isLogical = (operator: string): boolean => ["&&", "||"].includes(toSymbol(operator));

/** As in SQL and Python, `not turns > 9` denies the whole comparison. jsep would deny `turns` alone. */
function withNotOutside(node: Node): Node {
  if (node.type !== "BinaryExpression" || isLogical(node.operator)) return node;
  const left = withNotOutside(node.left as Node);
  if (left.type !== "UnaryExpression" || !NOT.includes(left.operator)) return node;
  return { ...left, argument: { ...node, left: left.argument } };
}

class Compiler<Scope> {
  constructor(
    private readonly flag: string,
    private readonly vocabulary: Vocabulary<Scope>,
  ) {}

  refuse(problem: string): never {
    throw new InputError(`${this.flag} ${problem}`);
  }

  compile(given: Node): Formula<Scope> {
    const node = withNotOutside(given);
    if (node.type === "Identifier") return this.vocabulary.formulaFor(node.name);
    if (node.type === "UnaryExpression") return this.unary(node);
    if (node.type === "BinaryExpression") return this.binary(node);
    if (node.type === "Literal") {
      const value = literalValue(node);
      if (value === Infinity)
        this.refuse(`has the number ${quote(node.raw)}, which is too large. Write a smaller one.`);
      return () => value;
    }
    if (node.type === "Compound" && node.body.length > 1)
      this.refuse('has several parts. Join them with "and" or "or", and write numbers without commas.');
    return this.refuse(`holds something that it cannot work out. ${GRAMMAR}`);
  }

  number(node: jsep.Expression): (scope: Scope) => number | null {
    const formula = this.compile(node as Node);
    return (scope) => {
      const value = formula(scope);
      if (typeof value !== "string") return value;
      const what =
        node.type === "Identifier" ? `${node.name} is text, such as ${quote(value)}` : `${quote(value)} is text`;
      return this.refuse(`needs a number where ${what}. Compare text with == or !=.`);
    };
  }

  private checkCompared(name: Node, other: Node): void {
    if (name.type === "Identifier" && other.type === "Literal" && other.value !== null)
      this.vocabulary.checkValue(name.name, literalValue(other) as string | number);
  }

  private unary({ operator, argument }: jsep.UnaryExpression): Formula<Scope> {
    const operand = this.number(argument);
    if (operator === "!" || NOT.includes(operator)) return (scope) => Number(!operand(scope));
    if (operator !== "-") this.refuse(`has no operator ${operator}. ${GRAMMAR}`);
    return (scope) => {
      const value = operand(scope);
      return value === null ? null : -value;
    };
  }

  private binary(node: jsep.BinaryExpression): Formula<Scope> {
    const operator = toSymbol(node.operator);
    if (operator in EQUALITIES) {
      const [left, right] = [this.compile(node.left as Node), this.compile(node.right as Node)];
      this.checkCompared(node.left as Node, node.right as Node);
      this.checkCompared(node.right as Node, node.left as Node);
      return (scope) => Number(isSame(left(scope), right(scope)) === EQUALITIES[operator]);
    }
    const [left, right] = [this.number(node.left), this.number(node.right)];
    if (operator === "&&") return (scope) => Number(Boolean(left(scope) && right(scope)));
    if (operator === "||") return (scope) => Number(Boolean(left(scope) || right(scope)));
    if (operator in ORDERS && String(node.left.operator) in ORDERS)
      this.refuse('chains two comparisons. Write each in full, as in "turns > 10 and turns < 40".');
    const apply = ORDERS[operator] ?? ARITHMETIC[operator] ?? this.refuse(`has no operator ${operator}. ${GRAMMAR}`);
    return (scope) => {
      const [a, b] = [left(scope), right(scope)];
      const value = a === null || b === null ? Number.NaN : Number(apply(a, b));
      return Number.isFinite(value) ? value : null;
    };
  }
}

/** `flag` names the text in errors. */
export function parseExpression<Scope>(
  text: string,
  flag: string,
  vocabulary: Vocabulary<Scope>,
): (scope: Scope) => number | null {
  const compiler: Compiler<Scope> = new Compiler(flag, vocabulary);
  if (text.length > LIMITS.expressionLength)
    compiler.refuse(`is over the limit of ${formatCount(LIMITS.expressionLength)} characters. Shorten it.`);
  let tree: Node;
  try {
    tree = parseTree(text);
  } catch (error) {
    compiler.refuse(`cannot be read: ${errorMessage(error)} of ${quote(text)}. ${GRAMMAR}`);
  }
  return compiler.number(tree);
}
