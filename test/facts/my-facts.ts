/** A file with a fact of each kind. It imports SHORT from a helper.ts beside it. */
export const MY_FACTS = `
import type { Facts } from "uno-arena";
import { SHORT } from "./helper.ts";

export default {
  game: {
    is_short: (game) => game.turns < SHORT,
    debt: (game) => -game.turns / 8,
    ending: (game) => (game.winner === game.starter ? "=starter, first" : "other"),
  },
  player: {
    wilds: (game, seat) => game.openingHands[seat].filter((card) => card.isWild).length,
    fell_behind: (game, seat) => Number(game.fact("max_deficit", seat)) >= 3,
  },
} satisfies Facts;
`;
