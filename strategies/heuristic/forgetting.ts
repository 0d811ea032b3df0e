import type { Move, View } from "uno-arena/strategy";

/** Whether to roll for a forgotten call. Any move from two cards has its roll, since seeded games depend on the count. */
export const mayForgetUno = (view: View, move: Move): boolean => view.handSize(view.seat) === 2 || view.needsUno(move);
