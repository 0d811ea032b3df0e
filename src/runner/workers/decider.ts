import type { Failure } from "../../bots/entrant.js";
import type { Loader } from "../../bots/loader.js";
import { SeatedBot } from "../../bots/seated-bot.js";
import { isMove, keysOf, NO_SEAT, parseMove, Referee } from "../../core/index.js";
import { positionFrom } from "../records/start.js";
import { beatOf, type Heartbeat, Slot } from "../table/heartbeat.js";
import type { DecideTask, Replies } from "./tasks.js";

interface Progress {
  readonly game: number;
  readonly referee: Referee;
  readonly bot: SeatedBot;
  moves: number;
  /** The hand of a match that the bot's player was created for. */
  hand: number;
}

function renewPlayer({ referee, bot, hand }: Progress): Failure | undefined {
  if (referee.handNumber === hand) return undefined;
  const { winner, score } = referee.lastHand ?? referee;
  return bot.leave(winner === NO_SEAT ? undefined : winner, score) ?? bot.createPlayer();
}

/** Plays one seat in games with a person, on its own copy of the game, so that its player lasts from move to move. */
export class Decider {
  private current: Progress | undefined;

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
      const referee = Referee.fromSeed(
        rules,
        players,
        seed,
        game,
        position ? positionFrom(JSON.parse(position), rules) : undefined,
      );
      this.current = { game, referee, bot: new SeatedBot(referee, entrant, loaded), moves: 0, hand: 0 };
    }
    const { current, heartbeat } = this;
    while (current.moves < moves.length) current.referee.apply(parseMove(moves[current.moves++], rules));

    const seat = current.referee.turn;
    heartbeat[Slot.game] = 0;
    const failure = isNew ? current.bot.sit(seat, keysOf(seed).seats[seat], game, 0) : renewPlayer(current);
    current.hand = current.referee.handNumber;
    heartbeat[Slot.beat] = beatOf(1, 0);
    const answer = failure ?? (await current.bot.decide(limits));
    return isMove(answer) ? String(answer) : answer;
  }
}
