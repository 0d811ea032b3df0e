// What another seat's draw shows of its hand.
import { WILD_FOUR } from "../cards/cards.js";
import { KindSet } from "../cards/kind-set.js";
import { colorIn, detailIn, Logged, seatIn, typeIn } from "../game/log.js";
import { Phase } from "../game/phase.js";
import type { GameState } from "../game/state.js";
import type { Knowledge } from "./knowledge.js";

/** Reused, so that following a game allocates nothing. */
const playable = new KindSet();
const playableLast = new KindSet();

export function isDrawBy(entry: number, seat: number): boolean {
  return typeIn(entry) === Logged.draw && seatIn(entry) === seat;
}

/** Whether the entry one `step` from this draw is another draw of the same turn. */
function drawsAgain(knowledge: Knowledge, index: number, step: number): boolean {
  const isReshuffle = typeIn(knowledge.entryAt(index + step)) === Logged.reshuffle;
  return isDrawBy(knowledge.entryAt(index + (isReshuffle ? 2 * step : step)), seatIn(knowledge.entryAt(index)));
}

/** The kinds among `matches` that could be played whatever else the hand held. */
function surelyPlayable({ rules, book }: GameState, matches: KindSet): KindSet {
  if (book.barsCards === false) return matches;
  playable.copy(matches);
  const mayHoldColor =
    rules.voluntaryDraw || book.barsFinish || rules.mustPlayDrawn || rules.drawCardsOn === "printed-only";
  if (book.honestWildFour && mayHoldColor && playable.has(WILD_FOUR)) playable.toggle(WILD_FOUR);
  return rules.numberFinish ? playable.removeAll(book.shedding) : playable;
}

const takesCard = (entry: number): boolean => typeIn(entry) === Logged.draw || typeIn(entry) === Logged.penalty;

/** Whether a draw that stopped must have stopped at a playable card, and not for want of cards. */
function couldDrawOn(knowledge: Knowledge, index: number, wanted: KindSet): boolean {
  const { pile, book, hands, rules, log } = knowledge.state;
  if (pile.unlimited) return wanted.overlaps(book.deckKinds);
  if (!rules.reshuffle) return pile.size > 0 || log.entries.subarray(index + 1, log.length).some(takesCard);
  return countCards(knowledge.hands) < countCards(hands) + pile.size + pile.discardCount;
}

function countCards(hands: readonly { size: number }[]): number {
  return hands.reduce((sum, { size }) => sum + size, 0);
}

export function learnDraw(knowledge: Knowledge, index: number): void {
  const { state } = knowledge;
  const { rules, book, log } = state;
  const entry = log.entries[index];
  const hand = knowledge.hands[seatIn(entry)];
  const isEager = knowledge.isEager(seatIn(entry));
  const matches = book.matchesOn(detailIn(entry), colorIn(entry));
  const sure = surelyPlayable(state, matches);

  if ((isEager || !rules.voluntaryDraw) && !(rules.drawToMatch && drawsAgain(knowledge, index, -1))) {
    // Under `drawAgain`, the turn may have begun with fewer cards.
    const mayHaveBeenLast = book.barsFinish && (hand.size === 1 || rules.drawAgain);
    hand.exclude(mayHaveBeenLast ? playableLast.copyShared(sure, book.finishers) : sure);
  }
  if (typeIn(entry) === Logged.emptyDraw) return;
  // If the card is played at once, it leaves the hand again before anything is concluded from it.
  const drawn = hand.add();
  const isUndecided = state.phase === Phase.drawn && index === log.length - 1;
  const wouldPlay = rules.playDrawn && (isEager || (rules.mustPlayDrawn && !isUndecided));
  if (rules.drawToMatch ? drawsAgain(knowledge, index, 1) : wouldPlay) drawn.removeAll(sure);
  else if (rules.drawToMatch && couldDrawOn(knowledge, index, sure)) drawn.keepOnly(matches);
}
