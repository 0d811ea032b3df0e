import type { Card, Rules, View } from "../../../core/index.js";
import { plural } from "../../../io/text.js";
import { explainCard, specialCards } from "../card-help.js";
import type { LiveGame } from "../live-game.js";
import { actingSeat, capitalized, narrate, type StoryStep } from "../story.js";
import { cardName, makeFaces } from "./faces.js";
import type { Ending, Face, Scene, Scores, ShownStep } from "./protocol.js";
import { makeQuestion } from "./question.js";
import { PERSON, type WebGame } from "./web-game.js";

const COMPUTER = 1;
const NAMES = ["you", "the computer"];
const DISCARDS_SHOWN = 3;

function scoresBySide(totals: readonly number[], { matchTo }: Rules): Scores {
  return { you: totals[PERSON], computer: totals[COMPUTER], goal: matchTo };
}

function showStep({ event, cards, text }: StoryStep, rules: Rules, findFace: (card: Card) => Face): ShownStep {
  const seat = event.type === "hand-end" ? event.winner : actingSeat(event);
  return {
    type: event.type === "missed-uno" && event.unnoticed ? "unnoticed-uno" : event.type,
    side: seat === undefined ? null : seat === PERSON ? "you" : "computer",
    cards: cards.map((card) => (card ? findFace(card) : null)),
    color: "color" in event ? event.color : null,
    text,
    scores: event.type === "hand-end" ? scoresBySide(event.scores, rules) : undefined,
  };
}

function describeEnding(game: LiveGame, view: View): Ending | null {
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
export function makeScene({ game, id, opponent, hasCalledUno, mayCallUno, isBetweenHands }: WebGame): Scene {
  const view = game.referee.view(PERSON);
  const { rules } = view;
  const faces = makeFaces(rules);
  const findFace = (card: Card): Face => faces.get(card) as Face;
  const wording = { rules, names: NAMES, you: PERSON, cardName: (card: Card) => findFace(card).label };
  const isAsked = !game.isOver && game.referee.turn === PERSON;
  const laidCards = view.handSize(PERSON) + view.handSize(COMPUTER) + view.discards.length + 1;
  const story = narrate(game.history(PERSON), wording).map((step) => showStep(step, rules, findFace));
  return {
    at: { game: id, moves: game.moves.length },
    opponent,
    hands: {
      you: view.hand.map(findFace),
      computer: view.hands[COMPUTER]?.map(findFace) ?? Array(view.handSize(COMPUTER)).fill(null),
    },
    discards: [...view.discards, view.top].slice(-DISCARDS_SHOWN).map(findFace),
    color: view.color ?? null,
    pileSize: rules.unlimitedDeck ? null : view.pileSize,
    deckSize: rules.unlimitedDeck ? null : laidCards + view.pileSize,
    phase: game.isOver ? "over" : isAsked ? view.phase : "wait",
    question: isAsked ? makeQuestion(game) : null,
    legal: isAsked ? game.legal.map(String) : [],
    penalty: view.penalty,
    unoPenalty: rules.unoPenalty,
    uno: hasCalledUno ? "called" : mayCallUno ? "due" : null,
    scores: rules.matchTo > 0 ? scoresBySide(view.scores, rules) : null,
    story,
    pauseAt: isBetweenHands ? story.findLastIndex(({ type }) => type === "hand-end") : null,
    guide: specialCards(rules).map(([card]) => ({ face: findFace(card), text: explainCard(rules, card) })),
    ending: describeEnding(game, view),
  };
}
