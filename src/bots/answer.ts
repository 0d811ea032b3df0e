import { type EngineMove, findMove, isMove, type Referee } from "../core/index.js";
import { quote } from "../input/errors.js";
import { type Failure, failure } from "./entrant.js";

function describeAnswer(answer: unknown): string {
  if (answer === undefined || answer === null) return "nothing";
  if (answer instanceof Promise) return "a promise (it must not be async)";
  if (typeof answer === "string") return quote(answer);
  return typeof answer === "object" ? "an object that is not a move" : `a ${typeof answer}`;
}

/** The legal move that a strategy's answer stands for, or what is wrong with it. */
export function judgeAnswer(referee: Referee, answer: unknown): EngineMove | Failure {
  const move = isMove(answer) ? answer : typeof answer === "string" ? findMove(answer, referee.rules) : undefined;
  if (!move) return failure("illegal", `choose returned ${describeAnswer(answer)}. Return one of the legal moves`);
  const refusal = referee.refusalOf(move);
  return refusal ? failure("illegal", `it chose ${move}, but ${refusal}`) : move;
}
