import { crashOf } from "../../bots/crash.js";
import type { Failure } from "../../bots/entrant.js";
import type { Loader } from "../../bots/loader.js";
import { SeatedBot } from "../../bots/seated-bot.js";
import { withoutEnd } from "../../bots/without-end.js";
import { isMove, type Keys, keysOf, parseMove, Referee } from "../../core/index.js";
import { beatOf, ENDING, type Heartbeat, LOADING, Slot } from "../table/heartbeat.js";
import { Notebook } from "../table/notebook.js";
import { internRules } from "../table/play-chunk.js";
import type { SeatReply, SeatStep, SeatTask } from "./tasks.js";

interface Seat {
  readonly referee: Referee;
  readonly bot: SeatedBot;
  readonly keys: Keys;
}

/** The far side of an `IsolatedBot`: one bot, and a copy of the game that it is playing. */
export class Mirror {
  private readonly notebook = new Notebook([]);
  private seat: Seat | undefined;
  private calls = 0;

  constructor(
    private readonly loader: Loader,
    private readonly heartbeat: Heartbeat,
  ) {}

  async perform({ setup, steps, limits }: SeatTask): Promise<SeatReply> {
    this.notebook.clear();
    let failure = setup && (await this.setUp(setup));
    for (const step of steps) {
      if (failure) break;
      const { bot } = this.seat as Seat;
      // A new number for each call, so that the watchdog times each by itself.
      this.heartbeat[Slot.game] = this.calls++ % 2 ** 30;
      this.heartbeat[Slot.beat] = beatOf(step.type === "choose" ? 1 : step.type === "end" ? ENDING : 0, 0);
      const answer = step.type === "choose" ? await bot.decide(limits) : this.take(step);
      if (isMove(answer)) return { move: String(answer), notes: this.notes };
      failure = answer;
    }
    return { failure, notes: this.notes };
  }

  private get notes(): string[] {
    return this.notebook.notes?.map(({ text }) => text) ?? [];
  }

  private async setUp(setup: NonNullable<SeatTask["setup"]>): Promise<Failure | undefined> {
    const { entrant, players, seed, hasNotes, isRerun } = setup;
    this.heartbeat[Slot.game] = LOADING;
    this.heartbeat[Slot.beat] = beatOf(0, 0);
    try {
      const loaded = await this.loader.load(entrant.source);
      const referee = new Referee(internRules(setup.rules), players);
      const note = hasNotes ? this.notebook.penFor(() => 0) : undefined;
      const bot = new SeatedBot(referee, entrant, isRerun ? withoutEnd(loaded) : loaded, note);
      this.seat = { referee, bot, keys: keysOf(seed) };
      return undefined;
    } catch (error) {
      return crashOf(error, "load");
    }
  }

  private take(step: Exclude<SeatStep, { type: "choose" }>): Failure | undefined {
    const { referee, bot, keys } = this.seat as Seat;
    switch (step.type) {
      case "sit":
        referee.deal(keys.deck, step.deal);
        return bot.sit(step.seat, keys.seats[step.seat], step.deal, step.rotation);
      case "create":
        return bot.createPlayer();
      case "end":
        return bot.leave(step.winner, step.score);
      case "moves":
        for (const move of step.moves) referee.apply(parseMove(move, referee.rules));
        return undefined;
    }
  }
}
