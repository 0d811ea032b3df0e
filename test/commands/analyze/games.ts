import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { createPlayer, createRng, startGame } from "../../../dist/src/index.js";
import { namedRules, parseMove, Referee } from "../../../src/core/index.js";
import { parsePosition, recordGame, recordText } from "../../../src/runner/records/record.js";
import { scratch } from "../../support/cli.js";

/** A record's path, for games that are given as `{start, moves}`. */
export function saved(rules, games) {
  const records = games.map(({ start, moves }, game) => {
    const referee = Referee.fromStart(rules, start);
    for (const move of moves) referee.play(move);
    return recordGame(referee, moves, { ...start, game, deal: game, notes: undefined });
  });
  const path = join(scratch(), "games.jsonl");
  writeFileSync(path, recordText(rules, records));
  return path;
}

/** A table between "me", who is to move, and "you". Each hand is one text. */
export function laid(rules, hands, top, { pile = "", players = ["me", "you", "they"], ...rest } = {}) {
  const words = (text) => text.match(/\S+/g) ?? [];
  const table = { hands: hands.map(words), top, pile: words(pile), discards: [], turn: 0, direction: 1, ...rest };
  const position = parsePosition(table, rules);
  return { players: players.slice(0, hands.length), position, first: 0, cards: position.pile };
}

export function savedPosition(name, hands, top, moves, more) {
  const rules = typeof name === "string" ? namedRules(name) : name;
  return saved(rules, [{ start: laid(rules, hands, top, more), moves: moves.map((text) => parseMove(text, rules)) }]);
}

/** A strategy that plays this move wherever it is legal. */
export const preferring = (text) => ({
  name: text,
  create: () => ({ choose: (_view, legal) => legal.find((move) => String(move) === text) ?? legal[0] }),
});

/** Writes a log, as another program would, of built-in players under other names, who change seats by chance. */
export function writeLog(path, club, { rules, games, seed }) {
  const rng = createRng(seed);
  const lines = Array.from({ length: games }, (_, deal) => {
    const waiting = Object.keys(club);
    const players = Object.keys(club).map(() => waiting.splice(rng.int(waiting.length), 1)[0]);
    const game = startGame({ rules, players: players.length, seed, deal });
    const bots = players.map((name) => createPlayer(club[name], { rules: game.view(0).rules, rng }));
    const table = () => {
      const { top, color } = game.view(0);
      const hands = players.map((_, seat) => game.view(seat).hand);
      return { hands, top: top.isWild && color ? `${top} ${color}` : top, turn: game.isOver ? null : game.turn };
    };
    const [start, steps] = [{ ...table(), direction: game.view(0).direction }, []];
    while (!game.isOver) {
      const move = bots[game.turn].choose(game.view(), game.legalMoves());
      game.play(move);
      steps.push({ move, ...table() });
    }
    return { players, ...start, steps, winner: game.winner ?? null };
  });
  writeFileSync(path, lines.map((line) => `${JSON.stringify(line)}\n`).join(""));
  return lines;
}
