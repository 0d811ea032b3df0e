import type { Card, Rules, View } from "../../../core/index.js";
import { plural } from "../../../io/text.js";
import { explainCard } from "../card-help.js";
import type { LiveGame } from "../live-game.js";
import { specialCards } from "../special-cards.js";
import { type Beat, capitalized, seatOf, tell } from "../story.js";
import { cardName, facesOf } from "./faces.js";
import type { Ending, Face, Scene, Scores, ShownBeat } from "./protocol.js";
import { questionOf } from "./question.js";
import { PERSON, type WebGame } from "./web-game.js";

const COMPUTER = 1;
const NAMES = ["you", "the computer"];
const DISCARDS_SHOWN = 3;

function scoresOf(totals: readonly number[], { matchTo }: Rules): Scores {
  return { you: totals[PERSON], computer: totals[COMPUTER], goal: matchTo };
}

function shown({ event, cards, text }: Beat, rules: Rules, faceOf: (card: Card) => Face): ShownBeat {
  const seat = event.type === "hand-end" ? event.winner : seatOf(event);
  return {
    type: event.type === "missed-uno" && event.unnoticed ? "unnoticed-uno" : event.type,
    side: seat === undefined ? null : seat === PERSON ? "you" : "computer",
    cards: cards.map((card) => (card ? faceOf(card) : null)),
    color: "color" in event ? event.color : null,
    text,
    scores: event.type === "hand-end" ? scoresOf(event.scores, rules) : undefined,
  };
}

function endingOf(game: LiveGame, view: View): Ending | null {
  if (!game.isOver) return null;
  const { outcome, winner, score } = game.record;
  if (outcome !== "win")
    return { result: outcome === "fault" ? "fault" : "unfinished", text: capitalized(game.explainStop(NAMES)) };
  if (view.rules.matchTo > 0) {
    const text = `The match ends ${score} to ${view.scores[winner === PERSON ? COMPUTER : PERSON]}, after ${plural(game.referee.handNumber + 1, "hand")}.`;
    return winner === PERSON
      ? { result: "won", text: `${text} Well done!` }
      : { result: "lost", text: `${text} Good game!` };
  }
  const points = view.rules.scoring ? ` That scores ${plural(score, "point")}.` : "";
  if (winner === PERSON) return { result: "won", text: `You played all your cards. Well done!${points}` };
  return { result: "lost", text: `It played its last card, ${cardName(view.top, view.rules)}.${points} Good game!` };
}

/** All that the page is told of a game. Every card in it comes from what the person may see. */
export function sceneOf({ game, id, opponent, hasCalledUno, mayCallUno, isBetweenHands }: WebGame): Scene {
  const view = game.view(PERSON);
  const { rules } = view;
  const faces = facesOf(rules);
  const faceOf = (card: Card): Face => faces.get(card) as Face;
  const voice = { rules, names: NAMES, you: PERSON, cardName: (card: Card) => faceOf(card).label };
  const isAsked = !game.isOver && game.referee.turn === PERSON;
  const laidCards = view.handSize(PERSON) + view.handSize(COMPUTER) + view.discards.length + 1;
  const story = tell(game.history(PERSON), voice).map((beat) => shown(beat, rules, faceOf));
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
    scores: rules.matchTo > 0 ? scoresOf(view.scores, rules) : null,
    story,
    pauseAt: isBetweenHands ? story.findLastIndex(({ type }) => type === "hand-end") : null,
    guide: specialCards(rules).map(([card]) => ({ face: faceOf(card), text: explainCard(rules, card) })),
    ending: endingOf(game, view),
  };
}
