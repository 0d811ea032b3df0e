import { checkKeys } from "../../io/keys.js";
import { legalMoves } from "../game/legal-moves.js";
import type { Move } from "../game/move.js";
import { checkScores, checkSeat } from "../game/position.js";
import type { GameState } from "../game/state.js";
import { type GivenRules, IN_MEMORY, type RulesOrigin } from "../rules/define-rules.js";
import type { Rules } from "../rules/rule-sets.js";
import { checkTable } from "../rules/validate.js";
import type { PlainEvent } from "../told/events.js";
import { inKey, refuse, withoutNulls } from "../told/given.js";
import { replayHistory } from "../told/replay.js";
import { laySnapshot, type Snapshot } from "../told/snapshot.js";
import { viewFrom } from "./game.js";
import { rulesFrom } from "./start-game.js";
import type { View } from "./view.js";

interface Table {
  /** A name such as "classic+stacking", what a rule file would hold, or a view's `rules`. */
  readonly rules: GivenRules;
  /** The seat that is to move. By default 0. */
  readonly seat?: number;
  /** In a match: each seat's total before this hand. */
  readonly scores?: readonly number[];
}

interface History {
  readonly players: number;
  /** The events of the hand in play, from its deal on. */
  readonly history: readonly PlainEvent[];
}

export type ViewOptions = Table & (History | (Snapshot & { readonly players?: number }));

/** What a player's `choose` takes. */
export interface Decision {
  readonly view: View;
  readonly legal: Move[];
}

const NEEDED = ["hand", "top", "handSizes"];
const OF_SNAPSHOT = [
  ...NEEDED,
  ..."color hands direction penalty drawn discards turns phase playedBy places".split(" "),
];
const KEYS = ["rules", "seat", "players", "scores", "history", ...OF_SNAPSHOT];

function fromHistory(rules: Rules, seat: number, options: History): GameState {
  const { players, history } = options;
  const extra = OF_SNAPSHOT.find((key) => key in options);
  if (extra) refuse(`history already tells ${extra}. Give a history or a snapshot, and not both.`);
  if (!Array.isArray(history)) refuse("history must be a list of events. If it is JSON text, parse it first.");
  checkTable(rules, players);
  inKey("seat", () => checkSeat(seat, players));
  return replayHistory(rules, players, seat, history);
}

function fromSnapshot(rules: Rules, seat: number, options: Snapshot & { players?: number }): GameState {
  const missing = NEEDED.find((key) => !(key in options));
  if (missing) refuse(`${missing} is missing. createView needs hand, top and handSizes, or else players and history.`);
  const { players, handSizes } = options;
  if (players !== undefined && players !== handSizes.length)
    refuse(
      `players is ${players}, but handSizes has ${handSizes.length}. It is by seat, and has the player's own too.`,
    );
  return laySnapshot(rules, seat, options);
}

export function createViewIn(origin: RulesOrigin, given: ViewOptions): Decision {
  checkKeys("createView", KEYS, given);
  const options = withoutNulls<ViewOptions>(given);
  const { seat = 0, scores } = options;
  const rules = rulesFrom(options.rules ?? refuse('createView needs the rules, as in rules: "classic".'), origin);
  const state = "history" in options ? fromHistory(rules, seat, options) : fromSnapshot(rules, seat, options);
  // A view's scores are all 0 where there is no match.
  if (scores !== undefined && !(rules.matchTo === 0 && /^[0,]+$/.test(String(scores)))) {
    checkScores(scores, rules, state.players);
    state.scores.splice(0, state.players, ...scores);
  }
  return { view: viewFrom({ state, seat, isSnapshot: !("history" in options) }), legal: legalMoves(state) };
}

/** The view and the legal moves of the seat that is to move in a game that is kept elsewhere, from what it knows. */
export function createView(options: ViewOptions): Decision {
  return createViewIn(IN_MEMORY, options);
}
