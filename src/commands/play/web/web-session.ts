import pLimit from "p-limit";
import { parseMove } from "../../../core/index.js";
import { InputError } from "../../../io/errors.js";
import { recordText } from "../../../runner/records/record.js";
import type { Opponent, PlaySession } from "../live-game.js";
import { makeHint } from "./hint.js";
import type { Message, Reply } from "./protocol.js";
import { makeScene } from "./scene.js";
import { PERSON, WebGame } from "./web-game.js";

const MOVED_ON = { problem: "The game has moved on since this page last saw it. This is how it stands now." };

/** Runs the games of one person in a browser. It holds the games, so that a page can come and go. */
export class WebSession {
  /** The last is the one being played. */
  private readonly games: WebGame[] = [];
  /** Messages take turns, so that none sees the computer's turn half done. */
  private readonly inTurn = pLimit(1);

  constructor(
    private readonly session: PlaySession,
    private readonly opponents: readonly Opponent[],
  ) {}

  /** A record names every card, so there is none until the game is over. */
  savedGame(gameId: string | null): string | undefined {
    const game = this.games.find(({ id }) => id === gameId);
    return game?.isOver ? recordText(this.session.rules, [game.record]) : undefined;
  }

  answer(message: Message): Promise<Reply> {
    return this.inTurn(async () => {
      const outcome = await this.obey(message);
      const game = this.games.at(-1);
      return { opponents: this.opponents.map(({ name }) => name), scene: game ? makeScene(game) : null, ...outcome };
    });
  }

  private async obey(message: Message): Promise<Partial<Reply>> {
    if (message.type === "look") return {};
    if (message.type === "start") return this.start(message.opponent);
    const game = this.games.at(-1);
    if (game?.id !== message.at.game) return MOVED_ON;
    if (message.type === "uno") return { problem: game.callUno(message.at.moves) };
    if (game.movesSeen !== message.at.moves) return MOVED_ON;
    if (game.isOver) return { problem: "Start a new game first." };
    game.beginHand();
    if (message.type === "next-hand") return {};
    if (game.referee.turn === PERSON) {
      if (message.type !== "move") return message.type === "hint" ? { hint: makeHint(game) } : {};
      const problem = game.play(parseMove(message.move, game.session.rules));
      await game.settleSecrets();
      return { problem };
    }
    if (message.type !== "wait") return { problem: "It is the computer's turn." };
    await game.letComputerPlay();
    return {};
  }

  private start(place: number): Partial<Reply> {
    const opponent = this.opponents.at(place);
    if (!opponent) throw new InputError(`there is no opponent ${place}. Reload the page.`);
    const game = new WebGame(this.session, this.games.length, opponent);
    this.games.push(game);
    this.session.save?.(game);
    return {};
  }
}
