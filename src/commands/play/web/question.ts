// The words here name the page's buttons, which the engine's own reasons know nothing of.
import { ACCEPT, type Card, CHALLENGE, DRAW, PASS } from "../../../core/index.js";
import { plural } from "../../../io/text.js";
import { listText } from "../../../report/wording.js";
import { explainChallenge } from "../card-help.js";
import type { LiveGame } from "../live-game.js";
import { capitalized } from "../story.js";
import { briefCardHelp, cardHelp, cardName, inPlainWords, isInvented } from "./faces.js";
import type { Question } from "./protocol.js";

/** More whole sentences would push the cards off a phone. */
const MOST_EXPLAINED_IN_FULL = 2;

function listAnswers({ legal, referee }: LiveGame): string {
  const answers = [`take ${plural(referee.penalty, "card")}`];
  if (legal.includes(CHALLENGE)) answers.push("challenge");
  if (legal.some((move) => move.card)) answers.push("pass them on with a draw card of your own");
  return capitalized(listText(answers, "or"));
}

function questionText(game: LiveGame): string {
  const { legal, referee } = game;
  if (referee.phase === "color") return "The first card is wild, so you pick the colour.";
  if (game.offersOnlyDrawnCard)
    return legal.includes(PASS) ? "That card fits! Play it, or keep it?" : "That card fits, so you must play it.";
  if (referee.phase === "jump") return "You have the very same card! Jump in?";
  if (referee.phase === "more") return `Play another ${referee.top.value}, or end your turn.`;
  if (referee.phase === "drawn") {
    const options = [
      legal[0].card && "play a card",
      legal.includes(DRAW) && "draw again",
      legal.includes(PASS) && "end your turn",
    ].flatMap((option) => option || []);
    return `${capitalized(listText(options, "or"))}.`;
  }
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

function listButtons(game: LiveGame): Question["buttons"] {
  const { legal, referee } = game;
  const [play, pass] = game.offersOnlyDrawnCard
    ? ["Play it", "Keep it"]
    : referee.phase === "jump"
      ? ["Jump in!", "Not now"]
      : ["", "End my turn"];
  const others = new Map([
    [PASS, pass],
    [CHALLENGE, "Challenge"],
    [ACCEPT, `Take ${referee.penalty}`],
  ]);
  return [
    ...(play ? [[String(legal[0].card), play] as const] : []),
    ...[...others].filter(([move]) => legal.includes(move)).map(([move, label]) => [String(move), label] as const),
  ];
}

/** What the person is asked now. */
export function makeQuestion(game: LiveGame): Question {
  return { text: questionText(game), help: questionHelp(game), buttons: listButtons(game) };
}

/** Why the person's move was refused, from the engine's reason. */
export function explainRefusal(game: LiveGame, refusal: string): string {
  const { phase, drawnCard, rules, top } = game.referee;
  if (phase === "color") return "Pick a colour first.";
  if (phase === "answer") return `${listAnswers(game)} first.`;
  if (phase === "jump") return `Only ${cardName(top, rules)} can jump in. Play it, or press Not now.`;
  if (phase === "more") return `Only another ${top.value} can follow. Play one, or press End my turn.`;
  if (game.offersOnlyDrawnCard)
    return `You drew ${cardName(drawnCard as Card, rules)}, and can play no other card this turn.`;
  return `${capitalized(inPlainWords(refusal, rules))}.`;
}
