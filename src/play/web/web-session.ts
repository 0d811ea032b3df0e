import { randomUUID } from "node:crypto";
import { z } from "zod";
import { type EngineMove, parseMove } from "../../core/index.js";
import { InputError } from "../../input/errors.js";
import { recordText } from "../../storage/records/record.js";
import { LiveGame, type Opponent, type PlaySession } from "../live-game.js";
import { capitalized } from "../story.js";
import { inPlainWords } from "./faces.js";
import { type Adviser, hintFor } from "./hint.js";
import type { Message, Reply } from "./protocol.js";
import { PERSON, sceneOf } from "./scene.js";

const count = z.int().nonnegative();
const messageSchema: z.ZodType<Message> = z.discriminatedUnion("type", [
  z.strictObject({ type: z.literal("look") }),
  z.strictObject({ type: z.literal("start"), step: count, opponent: count }),
  z.strictObject({ type: z.literal("move"), step: count, move: z.string().max(20), uno: z.boolean() }),
  z.strictObject({ type: z.literal(["wait", "hint"]), step: count }),
]);

export function parseMessage(text: string): Message {
  try {
    return messageSchema.parse(JSON.parse(text));
  } catch {
    throw new InputError("that is not a message of this game. Reload the page.");
  }
}

export interface Lineup {
  readonly opponents: readonly Opponent[];
  readonly startsAtOnce: boolean;
  readonly adviser: Adviser;
}

/** Runs the games of one person in a browser. It holds the game, so that a page can come and go. */
export class WebSession {
  private current: { game: LiveGame; id: string; opponent: number } | undefined;
  private step = 0;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly session: PlaySession,
    private readonly lineup: Lineup,
  ) {}

  /** A record names every card, so there is none until the game is over. */
  get record(): string | undefined {
    const game = this.current?.game;
    return game?.isOver ? recordText(this.session.rules, [game.record]) : undefined;
  }

  /** Messages take turns, so that none sees the computer's turn half done. */
  answer(message: Message): Promise<Reply> {
    const reply = this.queue.then(async () => this.replyWith(await this.obey(message)));
    this.queue = reply.catch(() => undefined);
    return reply;
  }

  private replyWith(extra: Partial<Reply>): Reply {
    const { step, current, lineup } = this;
    const scene = current ? sceneOf(current.game, current.id, current.opponent) : null;
    const opponents = lineup.opponents.map(({ name }) => name);
    return { step, opponents, startsAtOnce: lineup.startsAtOnce, scene, ...extra };
  }

  private async obey(message: Message): Promise<Partial<Reply>> {
    if (message.type === "look" || message.step !== this.step) return {};
    if (message.type === "start") return this.start(message.opponent);
    if (!this.current || this.current.game.isOver) return { problem: "Start a new game first." };
    const { game, opponent } = this.current;
    if (game.referee.turn === PERSON) {
      if (message.type === "move") return this.move(game, parseMove(message.move), message.uno);
      return message.type === "hint" ? { hint: hintFor(game, this.lineup.adviser) } : {};
    }
    if (message.type !== "wait") return { problem: "It is the computer's turn." };
    await game.takeTurn(this.lineup.opponents[opponent]);
    this.step++;
    return {};
  }

  private start(opponent: number): Partial<Reply> {
    const name = this.lineup.opponents.at(opponent)?.name;
    if (name === undefined) throw new InputError(`there is no opponent ${opponent}. Reload the page.`);
    const game = new LiveGame(this.session, (this.current?.game.number ?? -1) + 1, ["person", name]);
    this.current = { game, id: randomUUID(), opponent };
    this.step++;
    this.session.save?.(game);
    return {};
  }

  private move(game: LiveGame, move: EngineMove, hasCalledUno: boolean): Partial<Reply> {
    const refusal = game.play(game.isUnoDue && !hasCalledUno ? (move.withoutUno as EngineMove) : move);
    if (refusal) return { problem: `${capitalized(inPlainWords(refusal))}.` };
    this.step++;
    return {};
  }
}
