import { drawPenalty } from "../game/flow.js";
import type { Effect } from "./effect.js";

/** A single victim only comes to owe the cards here, because they may be allowed to answer first: see penalty.ts. */
export const draw: Effect = {
  appliesTo: (role) => role.draw > 0,
  act(state, seat, target) {
    const role = state.book.roles[state.top];
    if (role.hits === "all") {
      for (const other of state.seatsAfter(seat)) drawPenalty(state, other, role.draw);
    } else {
      state.owed += role.draw;
      state.victim = role.hits === "chosen" ? target : state.seatAfter(seat);
    }
  },
};
