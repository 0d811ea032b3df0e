import { parseMove } from "../../../core/index.js";
import { InputError } from "../../../io/errors.js";
import { recordText } from "../../../runner/records/record.js";
import { LiveGame, type Opponent, type PlaySession } from "../live-game.js";
import { type Adviser, makeHint } from "./hint.js";
import type { Message, Reply } from "./protocol.js";
import { makeScene } from "./scene.js";
import { PERSON, WebGame } from "./web-game.js";

const MOVED_ON = { problem: "The game has moved on since this page last saw it. This is how it stands now." };

export interface WebOptions {
  readonly opponents: readonly Opponent[];
  readonly startsAtOnce: boolean;
  readonly adviser: Adviser;
}

/** Runs the games of one person in a browser. It holds the games, so that a page can come and go. */
export class WebSession {
  /** The last is the one being played. */
  private readonly games: WebGame[] = [];
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly session: PlaySession,
    private readonly options: WebOptions,
  ) {}

  /** A record names every card, so there is none until the game is over. */
  savedGame(gameId: string | null): string | undefined {
    const game = this.games.find(({ id }) => id === gameId)?.game;
    return game?.isOver ? recordText(this.session.rules, [game.record]) : undefined;
  }

  /** Messages take turns, so that none sees the computer's turn half done. */
  answer(message: Message): Promise<Reply> {
    const reply = this.queue.then(async () => this.replyWith(await this.obey(message)));
    this.queue = reply.catch(() => undefined);
    return reply;
  }

  private replyWith(extra: Partial<Reply>): Reply {
    const { opponents, startsAtOnce } = this.options;
    const current = this.games.at(-1);
    const scene = current ? makeScene(current) : null;
    return { opponents: opponents.map(({ name }) => name), startsAtOnce, scene, ...extra };
  }

  private async obey(message: Message): Promise<Partial<Reply>> {
    if (message.type === "look") return {};
    if (message.type === "start") return this.start(message.opponent);
    const current = this.games.at(-1);
    if (current?.id !== message.at.game) return MOVED_ON;
    if (message.type === "uno") return { problem: current.callUno(message.at.moves) };
    const { game, opponent } = current;
    if (game.moves.length !== message.at.moves) return MOVED_ON;
    if (game.isOver) return { problem: "Start a new game first." };
    current.beginHand();
    if (message.type === "next-hand") return {};
    if (game.referee.turn === PERSON) {
      if (message.type === "move") return { problem: current.play(parseMove(message.move, game.session.rules)) };
      return message.type === "hint" ? { hint: makeHint(game, this.options.adviser) } : {};
    }
    if (message.type !== "wait") return { problem: "It is the computer's turn." };
    await current.letComputerPlay(this.options.opponents[opponent]);
    return {};
  }

  private start(opponent: number): Partial<Reply> {
    const name = this.options.opponents.at(opponent)?.name;
    if (name === undefined) throw new InputError(`there is no opponent ${opponent}. Reload the page.`);
    const game = new LiveGame(this.session, this.games.length, ["person", name]);
    this.games.push(new WebGame(game, opponent));
    this.session.save?.(game);
    return {};
  }
}
