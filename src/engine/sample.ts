import type { Rng } from "../random/rng.js";
import { Stream } from "../random/stream.js";
import { NO_CARD } from "../rules/cards.js";
import { allowMatches, allowOnly, allowStacks, holdsColor } from "./legal.js";
import { Challenge, GameState, Phase } from "./state.js";
import type { Chair } from "./view.js";

/** A state that agrees with what the chair's seat can see. */
export function sampleState({ state, seat }: Chair, rng: Rng): GameState {
  const word = (): number => (rng() * 2 ** 32) | 0;
  const world = new GameState(state.rules, state.players, new Stream().restart([word(), word(), word(), word()], 0, 0));
  world.copyTableFrom(state);
  const isHidden = (other: number): boolean => other !== seat && !state.rules.openHands;
  if (!state.pile.unlimited) {
    const unseen = state.pile.cards.slice(0, state.pile.size);
    for (const [other, hand] of state.hands.entries())
      if (isHidden(other)) unseen.push(...hand.cards().map(({ id }) => id));
    world.pile.fill(unseen.sort((a, b) => a - b));
    for (let index = 0; index < state.pile.discardCount; index++) world.pile.discard(state.pile.discards[index]);
  }
  for (const [other, hand] of world.hands.entries()) {
    if (!isHidden(other)) hand.copyFrom(state.hands[other]);
    else while (hand.size < state.hands[other].size) hand.add(world.pile.draw());
  }
  world.drawnCard = state.phase === Phase.drawn ? state.drawnCard : NO_CARD;
  if (state.phase === Phase.turn) allowMatches(world);
  if (state.phase === Phase.drawn) allowOnly(world, world.drawnCard);
  if (state.phase === Phase.answer) {
    allowStacks(world);
    if (state.challenge !== Challenge.notAllowed) {
      const wasBluff = holdsColor(world.hands[world.attacker], world.colorBefore);
      world.challenge = wasBluff ? Challenge.wouldSucceed : Challenge.wouldFail;
    }
  }
  return world;
}
