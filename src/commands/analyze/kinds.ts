// What sets one move apart from another, in the terms in which a bot's author would mend it.
import type { Card, EngineMove, View } from "../../core/index.js";
import { colorLength, isDrawCard, isSkip } from "./advice/vocabulary.js";

/** Each kind with the words for it, as in "the costliest mistake is …". */
export const MISTAKES = {
  uno: "forgetting to call UNO",
  challenge: "challenging a wild +4",
  "no-challenge": "not challenging a wild +4",
  stack: "whether to stack a draw card",
  "extra-card": "whether to jump in or lay more",
  target: "whom to hit",
  color: "which colour to name",
  bluff: "bluffing with a wild +4",
  draw: "drawing or passing by choice",
  "wild-early": "spending a wild early",
  "no-draw": "not drawing or passing",
  "wild-late": "holding a wild back",
  "which-wild": "which wild to spend",
  "attack-early": "spending a draw card early",
  "attack-late": "holding a draw card back",
  "skip-early": "spending a skip or reverse early",
  "skip-late": "holding a skip or reverse back",
  "easy-match": "leaving an easy card to match",
  "short-color": "playing a short colour",
  "long-color": "playing a long colour",
  "which-color": "which of two equal colours to play",
  "which-number": "which number of a colour to play",
  card: "which card to play",
} as const;

export type MistakeKind = keyof typeof MISTAKES;

/** How much likelier the next player must be to match one card than another, for that to be what sets them apart. */
const CLEARLY_EASIER = 0.2;

function compareColored(view: View, played: Card, better: Card): MistakeKind {
  const lead = (measure: (card: Card, view: View) => number | boolean): number =>
    Number(measure(played, view)) - Number(measure(better, view));
  if (lead(isDrawCard) !== 0) return lead(isDrawCard) > 0 ? "attack-early" : "attack-late";
  if (lead(isSkip) !== 0) return lead(isSkip) > 0 ? "skip-early" : "skip-late";
  if (played.isNumber && lead((card) => view.chanceToPlay(view.next, card)) >= CLEARLY_EASIER) return "easy-match";
  if (played.color === better.color) return played.isNumber && better.isNumber ? "which-number" : "card";
  const longer = lead(colorLength);
  return longer === 0 ? "which-color" : longer > 0 ? "long-color" : "short-color";
}

/** The two are different moves of the view's seat. The first kind that fits is the one. */
export function classifyMistake(view: View, played: EngineMove, better: EngineMove): MistakeKind {
  if (!played.callsUno && better.callsUno) return "uno";
  if (played.kind === "challenge") return "challenge";
  if (better.kind === "challenge") return "no-challenge";
  if (played.kind === "accept" || better.kind === "accept") return "stack";
  if ((view.phase === "jump" || view.phase === "more") && played.kind !== better.kind) return "extra-card";
  if (played.card === better.card && played.kind === better.kind) {
    if (played.target !== better.target) return "target";
    return played.color === better.color ? "uno" : "color";
  }
  if (!played.card) return "draw";
  if (view.isBluff(played)) return "bluff";
  if (played.card.isWild) return better.card?.isWild ? "which-wild" : "wild-early";
  if (!better.card) return "no-draw";
  return better.card.isWild ? "wild-late" : compareColored(view, played.card, better.card);
}
