// What sets one move apart from another, in the terms in which a bot's author would mend it.
import type { EngineMove, Referee } from "../../core/index.js";

/** Each kind with the words for it, as in "the costliest mistake is …". */
export const MISTAKES = {
  uno: "forgetting to call UNO",
  challenge: "challenging a W+4",
  "no-challenge": "not challenging a W+4",
  stack: "whether to stack a draw card",
  bluff: "bluffing with a W+4",
  draw: "drawing or passing by choice",
  "wild-early": "spending a wild early",
  "wild-late": "holding a wild back",
  "no-draw": "not drawing or passing",
  card: "which card to play",
  target: "whom to hit",
  color: "which colour to name",
} as const;

export type MistakeKind = keyof typeof MISTAKES;

/** The two are different moves of the seat that is to move. The first kind that fits is the one. */
export function classifyMistake(referee: Referee, played: EngineMove, better: EngineMove): MistakeKind {
  if (!played.callsUno && better.callsUno) return "uno";
  if (played.kind === "challenge") return "challenge";
  if (better.kind === "challenge") return "no-challenge";
  if (played.kind === "accept" || better.kind === "accept") return "stack";
  if (played.card === better.card) {
    if (played.target !== better.target) return "target";
    return played.color === better.color ? "uno" : "color";
  }
  if (referee.view(referee.turn).isBluff(played)) return "bluff";
  if (!played.card) return "draw";
  if (played.card.isWild && !better.card?.isWild) return "wild-early";
  if (!better.card) return "no-draw";
  return better.card.isWild && !played.card.isWild ? "wild-late" : "card";
}
