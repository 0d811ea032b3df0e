/**
 * What the current seat is asked: to take a turn, play or keep a drawn card, answer a draw card, or name a colour; or,
 * before a card has its effect, to jump in on it or to lay more of its number.
 */
export const PHASES = ["turn", "drawn", "answer", "color", "over", "jump", "more"] as const;
export const Phase = { turn: 0, drawn: 1, answer: 2, color: 3, over: 4, jump: 5, more: 6 } as const;

export const isBeforeEffect = (phase: number): boolean => phase === Phase.jump || phase === Phase.more;

/** Only a seat that holds the right card is asked these, so the others must not learn of the question. */
export const isSecret = (phase: number): boolean => phase === Phase.drawn || isBeforeEffect(phase);

export const Challenge = { notAllowed: 0, wouldFail: 1, wouldSucceed: 2 } as const;
