// That an opponent has played a W+4 says much about its hand, and whether to challenge hangs on little else.

import { type Game, Referee, type Rng, type View, type World } from "../../../core/index.js";
import { cardsBeyond } from "../../shared/cards.js";
import type { ImaginedTable } from "./imagined.js";

const TRIES_PER_WORLD = 20;
const FEWEST_FITTING = 8;

/**
 * Where the seat may challenge a W+4: a function that gives `world`, as it is laid at the time, just before that card
 * was played. There is none if hands are open, or if the card's player has drawn in the same turn.
 */
function beforeWildFour(view: View, world: Game): (() => Game) | undefined {
  if (view.rules.openHands || !world.legalMoves().some(({ kind }) => kind === "challenge")) return undefined;
  const { history, rules, players, top: wildFour, discards, direction, unseen, places } = view;
  const index = history.findLastIndex(({ type }) => type === "play");
  const [previous, play, ...later] = history.slice(index - 1);
  if (play.type !== "play" || later.some(({ type }) => type === "penalty")) return undefined;
  if (previous.type === "draw" && previous.seat === play.seat) return undefined;
  const top = discards.at(-1);
  if (!top) return undefined;
  const named = history.slice(0, index).findLast(({ type }) => type === "play" || type === "color");
  const color = top.isWild && named && "color" in named ? named.color : undefined;
  const referee = new Referee(rules, players);
  const game = referee.asGame();
  return () => {
    const hands = Array.from({ length: players }, (_, seat) => world.view(seat).hand);
    const hidden = hands.filter((_, seat) => seat !== view.seat).flat();
    const pile = rules.unlimitedDeck ? [] : cardsBeyond(unseen, hidden);
    hands[play.seat].push(wildFour);
    referee.lay({ hands, top, color, discards: discards.slice(0, -1), pile, turn: play.seat, direction, places });
    return game;
  };
}

/** Lays one world after another. Given a view after a W+4, it keeps those in which that opponent would have played it. */
export function* worldsFitting(
  view: View | false,
  world: World,
  count: number,
  rng: Rng,
  table: ImaginedTable,
): Generator<void> {
  world.rewind();
  const takeBack = view && beforeWildFour(view, world);
  let found = 0;
  for (let tries = 0; takeBack && found < count && tries < count * TRIES_PER_WORLD; tries++) {
    world.resample(rng);
    if (table.choiceIn(takeBack())?.card?.value !== "wild+4") continue;
    found++;
    yield;
  }
  // If hardly any world explains the card, what is assumed of its player is wrong, and all worlds count.
  if (found >= Math.min(count, FEWEST_FITTING)) return;
  for (; found < count; found++) yield world.resample(rng);
}
