import type { Loader } from "../../bots/loader.js";
import { SeatedBot } from "../../bots/seated-bot.js";
import { apply } from "../../core/game/apply.js";
import { isMove, parseMove } from "../../core/game/move.js";
import type { GameState } from "../../core/game/state.js";
import { keysOf } from "../../core/random/keys.js";
import { beatOf, type Heartbeat, Slot } from "../../sim/heartbeat.js";
import { positionFrom, startFromSeed } from "../../storage/records/start.js";
import type { DecideTask, Replies } from "./tasks.js";

/** Plays one seat in games with a person, on its own copy of the game, so that its player lasts from move to move. */
export class Decider {
  private current: { game: number; state: GameState; bot: SeatedBot; moves: number } | undefined;

  constructor(
    private readonly loader: Loader,
    private readonly heartbeat: Heartbeat,
  ) {}

  async decide({
    entrant,
    rules,
    limits,
    seed,
    game,
    players,
    position,
    moves,
  }: DecideTask): Promise<Replies["decide"]> {
    const loaded = await this.loader.load(entrant.source);
    const isNew = this.current?.game !== game;
    if (!this.current || isNew) {
      const state = startFromSeed(
        rules,
        players,
        seed,
        game,
        position ? positionFrom(JSON.parse(position)) : undefined,
      );
      this.current = { game, state, bot: new SeatedBot(state, entrant, loaded), moves: 0 };
    }
    const { current, heartbeat } = this;
    while (current.moves < moves.length) apply(current.state, parseMove(moves[current.moves++]));

    const seat = current.state.current;
    heartbeat[Slot.game] = 0;
    const failure = isNew ? current.bot.sit(seat, keysOf(seed).seats[seat], game, 0) : undefined;
    heartbeat[Slot.beat] = beatOf(1, 0);
    const answer = failure ?? (await current.bot.decide(limits));
    return isMove(answer) ? String(answer) : answer;
  }
}
