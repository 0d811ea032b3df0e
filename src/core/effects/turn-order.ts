import { forfeitTurn } from "../game/flow.js";
import type { Effect } from "./effect.js";

export const reverse: Effect = {
  appliesTo: (role) => role.reverse,
  act(state, seat) {
    state.direction = -state.direction;
    if (state.players === 2) forfeitTurn(state, state.seatAfter(seat));
  },
};

export const skip: Effect = {
  appliesTo: (role) => role.skip !== false,
  act(state, seat) {
    if (state.book.roles[state.top].skip === "next") forfeitTurn(state, state.seatAfter(seat));
    else for (const other of state.seatsAfter(seat)) forfeitTurn(state, other);
  },
};
