import type { Card, View } from "../../core/index.js";
import { plural } from "../../output/text.js";
import type { LiveGame } from "../live-game.js";
import { type Beat, seatOf, tell } from "../story.js";
import { cardName, faceOf } from "./faces.js";
import type { Ending, Scene, SeenCard, ShownBeat } from "./protocol.js";
import { questionOf } from "./question.js";
import { PERSON, type WebGame } from "./web-game.js";

const COMPUTER = 1;
const DISCARDS_SHOWN = 3;
const VOICE = { names: ["you", "the computer"], you: PERSON, cardName };

const seen = (card: Card | undefined): SeenCard => (card ? faceOf(card) : null);

function shown({ event, cards, text }: Beat): ShownBeat {
  const seat = seatOf(event);
  const side = seat === undefined ? null : seat === PERSON ? "you" : "computer";
  return { type: event.type, side, cards: cards.map(seen), color: "color" in event ? event.color : null, text };
}

function endingOf(game: LiveGame, view: View): Ending | null {
  if (!game.isOver) return null;
  const { outcome, winner, score } = game.record;
  if (outcome !== "win") return { result: outcome === "fault" ? "fault" : "unfinished", text: game.stoppage };
  const points = view.rules.scoring ? ` That scores ${plural(score, "point")}.` : "";
  if (winner === PERSON) return { result: "won", text: `You played all your cards. Well done!${points}` };
  return { result: "lost", text: `It played its last card, ${cardName(view.top)}.${points} Good game!` };
}

/** All that the page is told of a game. Every card in it comes from the person's own view. */
export function sceneOf({ game, id, opponent, hasCalledUno, mayCallUno }: WebGame): Scene {
  const view = game.view(PERSON);
  const { rules } = view;
  const isAsked = !game.isOver && game.referee.turn === PERSON;
  const laidCards = view.handSize(PERSON) + view.handSize(COMPUTER) + view.discards.length + 1;
  return {
    at: { game: id, moves: game.moves.length },
    opponent,
    hands: {
      you: view.hand.map(faceOf),
      computer: view.hands[COMPUTER]?.map(faceOf) ?? Array(view.handSize(COMPUTER)).fill(null),
    },
    discards: [...view.discards, view.top].slice(-DISCARDS_SHOWN).map(faceOf),
    color: view.color ?? null,
    pileSize: rules.unlimitedDeck ? null : view.pileSize,
    deckSize: rules.unlimitedDeck ? null : laidCards + view.pileSize,
    phase: game.isOver ? "over" : isAsked ? view.phase : "wait",
    question: isAsked ? questionOf(game) : null,
    legal: isAsked ? game.legal.map(String) : [],
    penalty: view.penalty,
    unoPenalty: rules.unoPenalty,
    uno: hasCalledUno ? "called" : mayCallUno ? "due" : null,
    story: tell(view.history, VOICE).map(shown),
    ending: endingOf(game, view),
  };
}
