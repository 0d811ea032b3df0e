// All that the app has to do with uno-arena: three levels, and the translation to and from its own game.
import { createPlayer, createView, type Move, type Rng } from "uno-arena";
import { hard } from "uno-arena/players";
import easy from "./easy.json" with { type: "json" };
import type { Action, Card, Game } from "./game.js";
import medium from "./medium.json" with { type: "json" };
import rules from "./rules.json" with { type: "json" };

/** `iterations` is the number of games that `hard` imagines for a move. This many suit a phone. */
export const LEVELS = { easy, medium, hard: { strategy: hard, params: { iterations: 300 } } };
export type Level = keyof typeof LEVELS;

/** What the app tells a bot. */
export interface Snapshot {
  seat: number;
  hand: string[];
  top: string;
  color: string | undefined;
  handSizes: number[];
  direction: number;
  penalty: number;
  drawn: string | undefined;
  discards: string[];
}

export function chooseMove(level: Level, snapshot: Snapshot, rng?: Rng): Move {
  const { view, legal } = createView({ rules, ...snapshot });
  return createPlayer(LEVELS[level], { rules: view.rules, rng }).choose(view, legal);
}

const FACES: Record<string, string> = { skip: "S", reverse: "R", wild: "" };

/** As uno-arena writes a card: R5, GS, YR, B+2, W or W+4. */
const cardText = ({ color, face }: Card): string => (color?.[0].toUpperCase() ?? "W") + (FACES[face] ?? face);

export function chooseAction(level: Level, game: Game): Action {
  const hand = game.hands[game.turn];
  const { card, color } = chooseMove(level, {
    seat: game.turn,
    hand: hand.map(cardText),
    top: cardText(game.top),
    color: game.color,
    handSizes: game.hands.map(({ length }) => length),
    direction: game.direction,
    penalty: game.penalty,
    drawn: game.drawn && cardText(game.drawn),
    discards: game.discards.map(cardText),
  });
  return card ? { card: game.drawn ?? hand.find((held) => cardText(held) === String(card)), color } : {};
}
