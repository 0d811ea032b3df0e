// The one encoder, for the environment, strategies and programs. It reads only what the seat's view would tell it.

import { COLORS, NO_COLOR, WILD_FOUR } from "../cards/cards.js";
import { legalMoves } from "../game/legal-moves.js";
import { colorIn, Logged, seatIn, typeIn } from "../game/log.js";
import type { Move } from "../game/move.js";
import { Phase } from "../game/phase.js";
import type { GameState } from "../game/state.js";
import { OBSERVATION_VERSION, type ObservationLayout, observationLayout, WHOLE_MATCH } from "./layout.js";

/** docs/environment.md says what each number means. */
export interface Observation {
  readonly version: number;
  readonly observation: Float32Array;
  /** 1 for each legal action. It is all 0 unless this seat is asked. */
  readonly mask: Uint8Array;
  /** Each action's move. */
  readonly actions: readonly Move[];
}

/** Counts stop at 255 by themselves in this kind of array. */
type Numbers = Uint8ClampedArray;

/** The colours of each opponent's latest play and latest draw. Reading backwards finds them within a few events. */
function writeHabits(
  state: GameState,
  seat: number,
  { offsets }: ObservationLayout,
  into: Numbers,
  start: number,
): void {
  const { players, direction, log } = state;
  let playsToFind = (1 << players) - 1 - (1 << seat);
  let drawsToFind = playsToFind;
  for (let index = log.length - 1; index >= log.handStart && (playsToFind | drawsToFind) !== 0; index--) {
    const entry = log.entries[index];
    const type = typeIn(entry);
    const bit = 1 << seatIn(entry);
    let field: number;
    if (type === Logged.play && (playsToFind & bit) !== 0) {
      playsToFind ^= bit;
      field = offsets.lastPlayed;
    } else if ((type === Logged.draw || type === Logged.emptyDraw) && (drawsToFind & bit) !== 0) {
      drawsToFind ^= bit;
      field = offsets.lastDrewOn;
    } else continue;
    const ahead = (seatIn(entry) - seat) * direction;
    const opponent = (ahead > 0 ? ahead : ahead + players) - 1;
    into[start + field + opponent * COLORS.length + colorIn(entry)] = 1;
  }
}

function writeSeats(state: GameState, seat: number, layout: ObservationLayout, into: Numbers, start: number): void {
  const { players, hands, rules } = state;
  const { offsets, kinds, placeOf } = layout;
  for (let place = 0; place < players; place++) {
    const other = state.chairAfter(seat, place);
    if (state.hasLeft(other)) into[start + offsets.places + place] = state.places[other];
    into[start + offsets.handSizes + place] = hands[other].size;
    if (players > 2) into[start + offsets.sizesBySeat + other] = hands[other].size;
    if (rules.matchTo > 0) {
      const share = Math.floor((WHOLE_MATCH * state.scores[other]) / rules.matchTo);
      into[start + offsets.scores + place] = Math.min(share, WHOLE_MATCH);
    }
    if (place === 0) continue;
    into[start + offsets.losesTurn + place - 1] = Number(state.losesTurn(other));
    if (rules.openHands) hands[other].countInto(into, start + offsets.openHands + (place - 1) * kinds, placeOf);
  }
  if (players === 2) return;
  into[start + offsets.seat + seat] = 1;
  if (state.direction !== 1) into[start + offsets.reversed] = 1;
}

/** Writes what the seat knows into numbers that are all 0. */
export function writeObservation(
  state: GameState,
  seat: number,
  layout: ObservationLayout,
  into: Numbers,
  start: number,
): void {
  const { offsets, placeOf } = layout;
  const { phase, pile } = state;
  state.hands[seat].countInto(into, start + offsets.hand, placeOf);
  into[start + offsets.top + placeOf[state.top]] = 1;
  if (phase !== Phase.color) into[start + offsets.color + state.color] = 1;
  // What another seat is asked may be their secret.
  if (phase !== Phase.over && state.current === seat) {
    into[start + (phase < Phase.over ? offsets.phase + phase : phase === Phase.jump ? offsets.jump : offsets.more)] = 1;
  }
  if (phase === Phase.answer) {
    into[start + offsets.penalty] = state.owed;
    if (state.top === WILD_FOUR && state.colorBefore !== NO_COLOR)
      into[start + offsets.colorBefore + state.colorBefore] = 1;
  }
  if (!pile.unlimited) {
    const { discards, discardCount } = pile;
    const first = start + offsets.discards;
    for (let index = 0; index < discardCount; index++) into[first + placeOf[discards[index]]]++;
    into[start + offsets.pileSize] = pile.size;
  }
  writeSeats(state, seat, layout, into, start);
  writeHabits(state, seat, layout, into, start);
}

export function observe(state: GameState, seat: number): Observation {
  const layout = observationLayout(state.rules, state.players);
  const numbers = new Uint8ClampedArray(layout.size);
  const mask = new Uint8Array(layout.actions.moves.length);
  writeObservation(state, seat, layout, numbers, 0);
  if (state.current === seat) layout.actions.mark(legalMoves(state), mask, 0);
  return { version: OBSERVATION_VERSION, observation: new Float32Array(numbers), mask, actions: layout.actions.moves };
}
