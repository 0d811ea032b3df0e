import { type Card, NO_SEAT, type Rules } from "../../../core/index.js";
import { plural } from "../../../io/text.js";
import { explainCard, explainHouseRules, specialCards } from "../card-help.js";
import type { LiveGame } from "../live-game.js";
import { actingSeat, capitalized, narrate, type StoryStep } from "../story.js";
import { cardName, makeFaces } from "./faces.js";
import type { Ending, Face, Scene, ShownStep } from "./protocol.js";
import { makeQuestion } from "./question.js";
import { PERSON, type WebGame } from "./web-game.js";

const COMPUTER = 1;
const NAMES = ["you", "the computer"];
const DISCARDS_SHOWN = 3;

function scoreLine(totals: readonly number[], { matchTo }: Rules): string {
  return `You ${totals[PERSON]} · Computer ${totals[COMPUTER]} · first to ${matchTo}`;
}

function showStep({ event, cards, text }: StoryStep, rules: Rules, findFace: (card: Card) => Face): ShownStep {
  const seat = event.type === "hand-end" ? event.winner : actingSeat(event);
  return {
    type: event.type === "missed-uno" && event.unnoticed ? "unnoticed-uno" : event.type,
    side: seat === undefined ? null : seat === PERSON ? "you" : "computer",
    cards: cards.map((card) => (card ? findFace(card) : null)),
    color: "color" in event ? event.color : null,
    text,
    scores: event.type === "hand-end" ? scoreLine(event.scores, rules) : undefined,
  };
}

function describeEnding(game: LiveGame): Ending {
  const { rules, winner, score, scores, handNumber, top } = game.referee;
  if (winner === NO_SEAT)
    return { title: game.fault ? "The computer got stuck" : "It's a tie", text: capitalized(game.explainStop(NAMES)) };
  const isWin = winner === PERSON;
  const wentOut = isWin ? "You played all your cards." : `It played its last card, ${cardName(top, rules)}.`;
  const knockOut = `${isWin ? "The computer was" : "You were"} knocked out, for holding too many cards.`;
  const lastPlay = game.history(PERSON).some(({ type }) => type === "knocked-out") ? knockOut : wentOut;
  const result =
    rules.matchTo > 0
      ? `The match ends ${score} to ${scores[isWin ? COMPUTER : PERSON]}, after ${plural(handNumber + 1, "hand")}.`
      : `${lastPlay}${rules.scoring ? ` That scores ${plural(score, "point")}.` : ""}`;
  return isWin
    ? { title: "You win!", text: `${result} Well done!`, isWin }
    : { title: "The computer wins", text: `${result} Good game!` };
}

/** All that the page is told of a game. Every card in it comes from what the person may see. */
export function makeScene(game: WebGame): Scene {
  const view = game.referee.view(PERSON);
  const { rules } = view;
  const faces = makeFaces(rules);
  const findFace = (card: Card): Face => faces.get(card) as Face;
  const wording = { rules, names: NAMES, you: PERSON, cardName: (card: Card) => findFace(card).label };
  const isAsked = !game.isOver && game.referee.turn === PERSON;
  const laidCards = view.handSize(PERSON) + view.handSize(COMPUTER) + view.discards.length + 1;
  const story = narrate(game.history(PERSON), wording).map((step) => showStep(step, rules, findFace));
  return {
    at: { game: game.id, moves: game.movesSeen },
    opponent: game.opponent.name,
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
    unoPenalty: rules.unoPenalty,
    uno: game.hasCalledUno ? "called" : game.mayCallUno ? "due" : null,
    scores: rules.matchTo > 0 ? scoreLine(view.scores, rules) : null,
    story,
    pauseAt: game.isBetweenHands ? story.findLastIndex(({ type }) => type === "hand-end") : null,
    guide: specialCards(rules).map(([card]) => ({ face: findFace(card), text: explainCard(rules, card) })),
    houseRules: explainHouseRules(rules).join(" "),
    ending: game.isOver ? describeEnding(game) : null,
  };
}
