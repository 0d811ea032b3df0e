import { type EngineMove, findMove, isMove, type Move, type Referee } from "../core/index.js";
import { quote } from "../io/errors.js";
import { toCrash } from "./crash.js";
import { type Failure, failure } from "./entrant.js";

function describeAnswer(answer: unknown): string {
  if (answer === undefined || answer === null) return "nothing";
  if (answer instanceof Promise) return "a promise, which cannot be awaited here";
  if (typeof answer === "string") return quote(answer);
  return typeof answer === "object" ? "an object that is not a move" : `a ${typeof answer}`;
}

/** A promise of any library. An object that throws when it is read is none. */
export function isPromise(value: unknown): value is PromiseLike<unknown> {
  try {
    return typeof (value as PromiseLike<unknown> | undefined)?.then === "function";
  } catch {
    return false;
  }
}

/** A file that imports uno-arena gets other move objects than its thread has, whose engine is bundled. */
const isImportedMove = (answer: unknown): boolean => (answer as Partial<Move> | undefined)?.withoutUno !== undefined;

/** The legal move that a strategy's answer stands for, or what is wrong with it. */
export function judgeAnswer(referee: Referee, answer: unknown): EngineMove | Failure {
  let move: EngineMove | undefined;
  try {
    if (isMove(answer)) move = answer;
    else if (typeof answer === "string" || isImportedMove(answer)) move = findMove(String(answer), referee.rules);
    if (!move) return failure("illegal", `choose returned ${describeAnswer(answer)}. Return one of the legal moves`);
  } catch (error) {
    return failure("illegal", `choose returned an object that cannot be read: ${toCrash(error).message}`);
  }
  const refusal = referee.whyRefused(move);
  return refusal ? failure("illegal", `it chose ${move}, but ${refusal}`) : move;
}
