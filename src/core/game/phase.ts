/** What the current seat is asked: to take a turn, play or keep a drawn card, answer a draw card, or name a colour. */
export const PHASES = ["turn", "drawn", "answer", "color", "over"] as const;
export const Phase = { turn: 0, drawn: 1, answer: 2, color: 3, over: 4 } as const;

export const Challenge = { notAllowed: 0, wouldFail: 1, wouldSucceed: 2 } as const;
