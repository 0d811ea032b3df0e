/** The opponents that `tune` and `train` take by default. Against one alone, a player learns that one's weak spots. */
export const DEFAULT_POOL = ["heuristic", "first", "random"];
