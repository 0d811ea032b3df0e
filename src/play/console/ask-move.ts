// Turns a person's answers into a move. What there is to ask follows from the engine's list of legal moves.
import {
  ACCEPT,
  BARE_PLAYS,
  CARDS,
  type Card,
  CHALLENGE,
  COLOR_MOVES,
  type Color,
  DRAW,
  type EngineMove,
  findCard,
  findCardOf,
  findColor,
  PASS,
  VALUES,
} from "../../core/index.js";

import type { LiveGame } from "../live-game.js";
import { listed } from "../story.js";
import type { Terminal } from "./terminal.js";

/** Asks for one of some letters. A letter's whole word will do too. */
function askWord<Word extends string>(terminal: Terminal, prompt: string, words: readonly Word[]): Promise<Word> {
  return terminal.askUntil(prompt, (answer) => words.find((word) => [word, word[0]].includes(answer.toLowerCase())));
}

function askColor(terminal: Terminal): Promise<Color> {
  return terminal.askUntil("New color (B, G, R or Y): ", findColor);
}

/** The card with this colour and value, as they are typed: `B` and `7`, `red` and `skip`, `W` and `+4`. */
function readCard(colorText: string, valueText: string): Card | undefined {
  const isWild = /^w(ild)?$/i.test(colorText);
  const color = isWild ? "wild" : findColor(colorText);
  if (!color || valueText === "") return undefined;
  if (isWild && /^w$/i.test(valueText)) return findCard("W");
  const value = VALUES.find((name) => name === valueText.toLowerCase());
  return value ? findCardOf(value, color) : findCard(color[0] + valueText.replaceAll(" ", ""));
}

async function askCard(terminal: Terminal, { session }: LiveGame): Promise<Card | undefined> {
  const color = await terminal.ask("Color: ");
  const wilds = CARDS.filter((card) => card.isWild && String(card) in session.rules.deck);
  if (!readCard(color, "W") || wilds.length === 0) return readCard(color, await terminal.ask("Value: "));
  return wilds.length === 1 ? wilds[0] : readCard(color, await terminal.ask("Value (W or +4): "));
}

function askTarget(terminal: Terminal, names: readonly string[], plays: readonly EngineMove[]): Promise<EngineMove> {
  const choices = plays.map(({ targetSeat }, index) => `${index + 1} for ${names[targetSeat]}`);
  return terminal.askUntil(`Target (${listed(choices, "or")}): `, (answer) =>
    plays.find(({ targetSeat }, index) => [names[targetSeat], String(index + 1)].includes(answer.toUpperCase())),
  );
}

/** Asks what else goes with a card. One that cannot be played is given back bare, for the engine to refuse. */
async function askDetails(terminal: Terminal, game: LiveGame, card: Card): Promise<EngineMove> {
  let plays = game.legal.filter((move) => move.card === card);
  if (plays.length === 0) return BARE_PLAYS[card.id];
  if (card.isWild) {
    const color = await askColor(terminal);
    plays = plays.filter((move) => move.color === color);
  }
  const play = plays.length > 1 ? await askTarget(terminal, game.players, plays) : plays[0];
  const forgetsUno = game.isUnoDue && (await askWord(terminal, "Call UNO (Y or N): ", ["yes", "no", "uno"])) === "no";
  return forgetsUno ? (play.withoutUno as EngineMove) : play;
}

async function askPlay(terminal: Terminal, game: LiveGame): Promise<EngineMove | undefined> {
  const card = await askCard(terminal, game);
  return card && askDetails(terminal, game, card);
}

async function askAboutDrawn(terminal: Terminal, game: LiveGame): Promise<EngineMove> {
  const card = game.referee.drawnCard as Card;
  const prompt = `Play or keep ${terminal.paint(String(card), card.color)} (P or K): `;
  return (await askWord(terminal, prompt, ["play", "keep"])) === "keep" ? PASS : askDetails(terminal, game, card);
}

async function askAnswer(terminal: Terminal, game: LiveGame): Promise<EngineMove | undefined> {
  const { legal, referee } = game;
  const offers = [{ word: "accept", text: `A to accept and draw ${referee.penalty}` }];
  if (legal.includes(CHALLENGE)) offers.push({ word: "challenge", text: "C to challenge" });
  if (legal.some((move) => move.card)) offers.push({ word: "play", text: "P to stack a card" });
  const prompt = `Action (${listed(
    offers.map(({ text }) => text),
    "or",
  )}): `;
  const word = await askWord(
    terminal,
    prompt,
    offers.map((offer) => offer.word),
  );
  if (word === "play") return askPlay(terminal, game);
  return word === "accept" ? ACCEPT : CHALLENGE;
}

/** The move that the person means, legal or not; undefined if they named something that is no card. */
export async function askMove(terminal: Terminal, game: LiveGame): Promise<EngineMove | undefined> {
  switch (game.referee.phase) {
    case "color": {
      const color = await askColor(terminal);
      return COLOR_MOVES.find((move) => move.color === color);
    }
    case "drawn":
      return askAboutDrawn(terminal, game);
    case "answer":
      return askAnswer(terminal, game);
    default:
      return (await askWord(terminal, "Action (D or P): ", ["draw", "play"])) === "draw"
        ? DRAW
        : askPlay(terminal, game);
  }
}
