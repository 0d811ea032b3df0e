// The words here name the page's buttons, which the engine's own reasons know nothing of.
import { type Card, CHALLENGE, DRAW, PASS } from "../../../core/index.js";
import { plural } from "../../../io/text.js";
import { explainChallenge } from "../card-help.js";
import type { LiveGame } from "../live-game.js";
import { capitalized, listed } from "../story.js";
import { briefCardHelp, cardHelp, cardName, inPlainWords, isInvented } from "./faces.js";
import type { Question } from "./protocol.js";

/** More whole sentences would push the cards off a phone. */
const MOST_EXPLAINED_IN_FULL = 2;

function listAnswers({ legal, referee }: LiveGame): string {
  const answers = [`take ${plural(referee.penalty, "card")}`];
  if (legal.includes(CHALLENGE)) answers.push("challenge");
  if (legal.some((move) => move.card)) answers.push("pass them on with a draw card of your own");
  return capitalized(listed(answers, "or"));
}

function questionText(game: LiveGame): string {
  const { legal, referee } = game;
  if (referee.phase === "color") return "The first card is wild, so you pick the colour.";
  if (referee.phase === "drawn")
    return legal.includes(PASS) ? "That card fits! Play it, or keep it?" : "That card fits, so you must play it.";
  if (referee.phase === "answer") return `${listAnswers(game)}${legal.length > 1 ? "?" : "."}`;
  if (!legal.some((move) => move.card)) return "Nothing fits. Take a card from the draw pile.";
  return legal.includes(DRAW) ? "Your turn! Play a card, or draw." : "Your turn! Pick a card.";
}

/** A finger cannot hover over a card, so the invented ones that could be played are explained unasked. */
function questionHelp(game: LiveGame): string {
  const { legal, referee } = game;
  if (legal.includes(CHALLENGE)) return explainChallenge(game, "the computer");
  const invented = new Map(
    legal.flatMap(({ card }) => (card && isInvented(card) ? [[card.value, card] as const] : [])),
  );
  const explain = invented.size > MOST_EXPLAINED_IN_FULL ? briefCardHelp : cardHelp;
  return [...invented.values()].map((card) => explain(card, referee.rules)).join(" ");
}

/** What the person is asked now. */
export function makeQuestion(game: LiveGame): Question {
  return { text: questionText(game), help: questionHelp(game) };
}

/** Why the person's move was refused, from the engine's reason. */
export function explainRefusal(game: LiveGame, refusal: string): string {
  const { phase, drawnCard, rules } = game.referee;
  if (phase === "color") return "Pick a colour first.";
  if (phase === "answer") return `${listAnswers(game)} first.`;
  if (phase === "drawn") return `You drew ${cardName(drawnCard as Card, rules)}, and can play no other card this turn.`;
  return `${capitalized(inPlainWords(refusal, rules))}.`;
}
