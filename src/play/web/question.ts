// The words here name the page's buttons, which the engine's own reasons know nothing of.
import { type Card, CHALLENGE, DRAW } from "../../core/index.js";
import { plural } from "../../output/text.js";
import { explainChallenge } from "../challenge.js";
import type { LiveGame } from "../live-game.js";
import { capitalized, listed } from "../story.js";
import { cardName, inPlainWords } from "./faces.js";
import type { Question } from "./protocol.js";

function answersTo({ legal, referee }: LiveGame): string {
  const answers = [`take ${plural(referee.penalty, "card")}`];
  if (legal.includes(CHALLENGE)) answers.push("challenge");
  if (legal.some((move) => move.card)) answers.push("pass them on with a draw card of your own");
  return capitalized(listed(answers, "or"));
}

function textOf(game: LiveGame): string {
  const { legal, referee } = game;
  if (referee.phase === "color") return "The first card is wild, so you pick the colour.";
  if (referee.phase === "drawn") return "That card fits! Play it, or keep it?";
  if (referee.phase === "answer") return `${answersTo(game)}${legal.length > 1 ? "?" : "."}`;
  if (!legal.some((move) => move.card)) return "Nothing fits. Take a card from the draw pile.";
  return legal.includes(DRAW) ? "Your turn! Play a card, or draw." : "Your turn! Pick a card.";
}

/** What the person is asked now. */
export function questionOf(game: LiveGame): Question {
  const help = game.legal.includes(CHALLENGE) ? explainChallenge(game, "the computer") : null;
  return { text: textOf(game), help };
}

/** Why the person's move was refused, from the engine's reason. */
export function problemOf(game: LiveGame, refusal: string): string {
  const { phase, drawnCard } = game.referee;
  if (phase === "color") return "Pick a colour first.";
  if (phase === "answer") return `${answersTo(game)} first.`;
  if (phase === "drawn") return `You drew ${cardName(drawnCard as Card)}, and can play no other card this turn.`;
  return `${capitalized(inPlainWords(refusal))}.`;
}
