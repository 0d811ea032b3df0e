// A game's state from what one seat saw of it. The moves are read from the history, and made by the engine.
import { InputError } from "../../io/errors.js";
import { colorIndexOf, NO_COLOR } from "../cards/cards.js";
import { apply } from "../game/apply.js";
import { allowForPhase, isLegal } from "../game/legal.js";
import { Logged } from "../game/log.js";
import { ACCEPT, CHALLENGE, COLOR_MOVES, DRAW, type EngineMove, NO_SEAT, PASS, playMove } from "../game/move.js";
import { Challenge, isBeforeEffect, isSecret, PHASES, Phase } from "../game/phase.js";
import { refusalReason } from "../game/refusal.js";
import { dealHand } from "../game/setup.js";
import type { GameState } from "../game/state.js";
import { catchUp } from "../inference/deduce.js";
import { Contradiction, Knowledge } from "../inference/knowledge.js";
import { Placement } from "../inference/placement.js";
import { Stream } from "../random/stream.js";
import type { Rules } from "../rules/rule-sets.js";
import { type PlainEvent, readEvents, type ToldEvent } from "./events.js";
import { refuse } from "./given.js";
import { ToldState } from "./told-state.js";

function deal(state: ToldState): void {
  state.reset();
  for (let cut = state.upcoming(); cut?.type === "cut" && cut.card; cut = state.upcoming())
    state.log.add(Logged.cut, cut.seat, cut.card.id, 0, 0);
  const first = state.upcoming();
  state.blamed = first;
  if (first?.type !== "first")
    refuse('a history begins with who starts, as in { type: "first", seat: 0 }, and the deal.');
  dealHand(state, first.seat);
  state.blamed = state.sources.at(-1);
  state.countUnseen();
}

function readPlay(state: ToldState, skipped: number): EngineMove {
  const { type, card, color, target = NO_SEAT } = state.upcoming(skipped, "reshuffle") ?? {};
  if (type !== "play" || !card) return refuse('a "play" must follow it.');
  const callsUno = state.upcoming(skipped + 1, "discard-color", "discard")?.type !== "missed-uno";
  return playMove(card, card.isWild ? colorIndexOf(color) : NO_COLOR, target, callsUno);
}

/** The current seat's move, which leads to this event. A pass leads to none of its own. */
function readMove(state: ToldState, { type, seat, color }: ToldEvent): EngineMove {
  const { phase, current } = state;
  if (isBeforeEffect(phase)) return seat === current && type === PHASES[phase] ? readPlay(state, 1) : PASS;
  if (phase === Phase.drawn && (seat !== current || (type !== "play" && type !== "draw"))) return PASS;
  if (phase === Phase.answer && seat === current && type === "penalty") return ACCEPT;
  if (!["play", "draw", "empty-draw", "color", "challenge", "accept"].includes(type))
    refuse(`under these rules nothing leads to it here, where seat ${current} is to move.`);
  if (seat !== current)
    refuse(`seat ${current} is to move here. Is an event missing, or does your app have another rule?`);
  if (type === "play") return readPlay(state, 0);
  if (type === "color") return COLOR_MOVES[colorIndexOf(color)];
  return type === "challenge" ? CHALLENGE : type === "accept" ? ACCEPT : DRAW;
}

function makeMove(state: ToldState, move: EngineMove): void {
  const isHidden = state.isHidden(state.current);
  if (isHidden) {
    state.disguise(state.current, move.card ? [move.card] : []);
    allowForPhase(state);
  }
  // Whether a hidden hand could pass, or was stuck, cannot be seen from its stand-ins.
  if (!(isHidden && move === PASS) && !isLegal(state, move))
    refuse(`seat ${state.current} cannot make the move ${move}: ${refusalReason(state, move)}.`);
  if (!state.rules.openHands) state.stalled = 0;
  if (move === CHALLENGE && state.isHidden(state.playedBy))
    state.challenge = state.upcoming()?.bluff ? Challenge.wouldSucceed : Challenge.wouldFail;
  apply(state, move);
  state.countUnseen();
}

function checkGoesOn({ phase, winner }: ToldState): void {
  if (phase !== Phase.over) return;
  refuse(
    `the hand is over: ${winner === NO_SEAT ? "nobody can move, or maxTurns is reached" : `seat ${winner} has won`}.`,
  );
}

/** `passes` counts those that the seat has made since the last event. */
function goToQuestion(state: ToldState, passes: number): void {
  state.blamed = undefined;
  for (let left = passes; isSecret(state.phase) && (state.current !== state.viewer || left-- > 0); )
    makeMove(state, PASS);
  checkGoesOn(state);
  if (state.current !== state.viewer)
    refuse(`seat ${state.current} is to move, and not seat ${state.viewer}. Is an event missing, or is seat wrong?`);
}

/** Stand-ins allow any move, so this asks whether real cards could have made them all. */
function checkHiddenHands(state: ToldState): void {
  const { rules, viewer } = state;
  const knowledge = new Knowledge(state, false);
  try {
    const placement = new Placement(catchUp(knowledge, viewer), viewer, rules.unlimitedDeck);
    const hands = state.hands.map((): number[] => []);
    if (placement.deal(new Stream(), hands, [])) return;
  } catch (error) {
    if (!(error instanceof Contradiction)) throw error;
    state.blamed = state.sources[knowledge.read - 1];
  }
  const fix = rules.voluntaryDraw ? "" : " If players may draw while they hold a card that plays, set voluntaryDraw.";
  refuse(`no hidden hands agree with this and with the draws, challenges and cards that were seen before.${fix}`);
}

export function replayHistory(rules: Rules, players: number, seat: number, history: readonly PlainEvent[]): GameState {
  const told = readEvents(history, rules, players, seat);
  const events = told.filter(({ type }) => type !== "pass");
  const last = events.at(-1)?.index ?? 0;
  const state = new ToldState(rules, players, seat, events);
  const missed = events.filter(({ type }) => type === "missed-uno");
  state.onlookers.follow([...missed.keys()].filter((count) => missed[count].unnoticed));
  try {
    deal(state);
    while (state.upcoming()) {
      state.blamed = state.upcoming(0, "reshuffle") ?? state.upcoming();
      checkGoesOn(state);
      makeMove(state, readMove(state, state.blamed as ToldEvent));
    }
    goToQuestion(
      state,
      told.filter((event) => event.type === "pass" && event.index > last && event.seat === seat).length,
    );
    if (!rules.openHands) checkHiddenHands(state);
    return state;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const index = state.blamed?.index;
    const place =
      index === undefined ? "at the end of history" : `history[${index}], ${JSON.stringify(history[index])}`;
    return refuse(`${place}: ${error.message}`);
  }
}
