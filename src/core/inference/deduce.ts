// Reads the log into what a seat knows. That is done on demand, so a game in which nobody asks pays nothing for it.
import { BLUFF, cardIn, colorIn, detailIn, Logged, seatIn, typeIn } from "../game/log.js";
import { isDrawBy, learnDraw } from "./draws.js";
import type { Knowledge } from "./knowledge.js";
import { drawnSincePlay } from "./log-reading.js";
import { learnDiscards, learnExchange, learnKnockOut, learnReshuffle, learnShuffle } from "./moved-cards.js";

/** Brings the knowledge up to date for this seat, and gives it. */
export function catchUp(knowledge: Knowledge, seat: number): Knowledge {
  const { state } = knowledge;
  knowledge.sitAt(seat);
  while (knowledge.read < state.log.length) learn(knowledge, knowledge.read++);
  // With open hands every draw is seen, which the running count does not follow.
  if (knowledge.needsRecount || state.rules.openHands) knowledge.unseen.recount(state, seat);
  knowledge.needsRecount = false;
  return knowledge;
}

function learn(knowledge: Knowledge, index: number): void {
  const entry = knowledge.state.log.entries[index];
  const type = typeIn(entry);
  const seat = seatIn(entry);
  const isOwn = seat === knowledge.seat;
  if (type === Logged.play) {
    learnPlay(knowledge, index, seat, cardIn(entry));
  } else if (type === Logged.deal || type === Logged.penalty || (type === Logged.draw && isOwn)) {
    knowledge.hands[seat].add();
    if (isOwn) knowledge.see(cardIn(entry));
  } else if (type === Logged.draw || type === Logged.emptyDraw) learnDraw(knowledge, index);
  else if (type === Logged.challenge) learnChallenge(knowledge, index);
  else if (type === Logged.reshuffle) learnReshuffle(knowledge, index);
  else if (type === Logged.swap || type === Logged.rotate) learnExchange(knowledge, index);
  else if (type === Logged.shuffleHands) learnShuffle(knowledge, index);
  else if (type === Logged.discardColor) learnDiscards(knowledge, index);
  else if (type === Logged.knockedOut) learnKnockOut(knowledge, index);
  else if (type === Logged.redeal) for (const hand of knowledge.hands) hand.size = 0;
}

function learnPlay(knowledge: Knowledge, index: number, seat: number, card: number): void {
  const followsDraw = seat !== knowledge.seat && isDrawBy(knowledge.entryAt(index - 1), seat);
  if (followsDraw && (!knowledge.state.rules.playAnyAfterDraw || knowledge.isEager(seat))) {
    knowledge.see(card);
    knowledge.hands[seat].size--;
  } else {
    knowledge.shed(seat, card);
  }
}

function learnChallenge(knowledge: Knowledge, index: number): void {
  const { log, book, rules } = knowledge.state;
  const entry = log.entries[index];
  const attacker = detailIn(entry) & ~BLUFF;
  if (rules.challengeShowsHand && seatIn(entry) === knowledge.seat) {
    knowledge.hands[attacker].show(knowledge.state.handsBefore(index)[attacker].sort((a, b) => a - b));
    return;
  }
  const drawn = drawnSincePlay(log, index);
  if (attacker === knowledge.seat || drawn === undefined) return;
  const hand = knowledge.hands[attacker];
  const bluffs = book.bluffsOn(cardIn(entry), colorIn(entry));
  if ((detailIn(entry) & BLUFF) === 0) hand.exclude(bluffs, hand.size - drawn);
  else if (hand.singleOut(bluffs, hand.size - drawn) < 0) knowledge.stopPresuming(attacker);
}
