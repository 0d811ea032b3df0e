// Turns a person's answers into a move. What there is to ask follows from the engine's list of legal moves.
import {
  ACCEPT,
  type Card,
  CHALLENGE,
  COLOR_MOVES,
  COLORS,
  type Color,
  DRAW,
  type EngineMove,
  findColor,
  kindsInDeck,
  PASS,
  playMove,
} from "../../../core/index.js";
import { quote } from "../../../io/errors.js";
import { terminalSafe } from "../../../io/text.js";
import { listText } from "../../../report/wording.js";
import { explainChallenge } from "../card-help.js";
import type { LiveGame } from "../live-game.js";
import { readCard, readColorLetter, readWholeCard } from "./read-card.js";
import type { Terminal } from "./terminal.js";

/** A move, legal or not, or else what to tell a person who named something that is no card. */
type TypedMove = EngineMove | string;

const PLAIN_ACTIONS = { draw: DRAW, accept: ACCEPT, challenge: CHALLENGE, keep: PASS };
type Action = keyof typeof PLAIN_ACTIONS | "play";

/** The word that the answer is, or is the first letter of. */
function wordIn<Word extends string>(answer: string, words: readonly Word[]): Word | undefined {
  return words.find((word) => [word, word[0]].includes(answer.toLowerCase()));
}

function askWord<Word extends string>(terminal: Terminal, prompt: string, words: readonly Word[]): Promise<Word> {
  return terminal.askUntil(prompt, (answer) => wordIn(answer, words));
}

function askColor(terminal: Terminal): Promise<Color> {
  return terminal.askUntil("New color (B, G, R or Y): ", findColor);
}

async function askCard(terminal: Terminal, { session: { rules } }: LiveGame): Promise<Card | string> {
  const color = await terminal.ask("Color: ");
  const letter = readColorLetter(color);
  const whole = letter ? undefined : readWholeCard(color, rules);
  if (whole) return whole;
  const wilds = letter === "W" ? kindsInDeck(rules).filter((card) => card.isWild) : [];
  if (wilds.length === 1) return wilds[0];
  const faces = wilds.map((card) => String(card).slice(1) || "W");
  const value = await terminal.ask(wilds.length > 0 ? `Value (${listText(faces, "or")}): ` : "Value: ");
  const typed = terminalSafe(`${quote(color)} and the value ${quote(value)}`);
  return (
    readCard(color, value, rules) ?? `You do not have that card! No card has the color ${typed}. Type help to see how.`
  );
}

function askTarget(terminal: Terminal, names: readonly string[], plays: readonly EngineMove[]): Promise<EngineMove> {
  const choices = plays.map(({ targetSeat }, index) => `${index + 1} for ${names[targetSeat]}`);
  return terminal.askUntil(`Target (${listText(choices, "or")}): `, (answer) =>
    plays.find(({ targetSeat }, index) => [names[targetSeat], String(index + 1)].includes(answer.toUpperCase())),
  );
}

/** Asks what else goes with a card. One that cannot be played is given back bare, for the engine to refuse. */
async function askDetails(terminal: Terminal, game: LiveGame, card: Card): Promise<EngineMove> {
  let plays = game.legal.filter((move) => move.card === card);
  if (plays.length === 0) return playMove(card);
  if (card.isWild) {
    const color = await askColor(terminal);
    plays = plays.filter((move) => move.color === color);
  }
  const play = plays.length > 1 ? await askTarget(terminal, game.players, plays) : plays[0];
  const forgetsUno =
    game.needsUno(play) && (await askWord(terminal, "Call UNO (Y or N): ", ["yes", "no", "uno"])) === "no";
  return forgetsUno ? (play.withoutUno as EngineMove) : play;
}

/** Asks for one of these actions. Where "play" is among them, a card that is typed at once is played. */
async function askAction(
  terminal: Terminal,
  game: LiveGame,
  prompt: string,
  actions: readonly Action[],
): Promise<TypedMove> {
  const answer = await terminal.askUntil(
    prompt,
    (text) => wordIn(text, actions) ?? (actions.includes("play") ? wholeCardIn(text, game) : undefined),
  );
  if (typeof answer === "string" && answer !== "play") return PLAIN_ACTIONS[answer];
  const card = answer === "play" ? await askCard(terminal, game) : answer;
  return typeof card === "string" ? card : askDetails(terminal, game, card);
}

/** `B3` or `P B3`, if the deck has that card. */
function wholeCardIn(text: string, { session: { rules } }: LiveGame): Card | undefined {
  const card = readWholeCard(text.replace(/^p(lay)?\s+/i, ""), rules);
  return card && String(card) in rules.deck ? card : undefined;
}

async function askAboutDrawn(terminal: Terminal, game: LiveGame): Promise<EngineMove> {
  const card = game.referee.drawnCard as Card;
  if (!game.legal.includes(PASS)) {
    terminal.print(`${terminal.paint(String(card), card.color)} fits, so you must play it.`);
    return askDetails(terminal, game, card);
  }
  const prompt = `Play or keep ${terminal.paint(String(card), card.color)} (P or K): `;
  return (await askWord(terminal, prompt, ["play", "keep"])) === "keep" ? PASS : askDetails(terminal, game, card);
}

async function askAboutJump(terminal: Terminal, game: LiveGame): Promise<EngineMove> {
  const { top } = game.referee;
  const answer = await askWord(terminal, `Jump in with ${terminal.paint(String(top), top.color)} (Y or N): `, [
    "yes",
    "no",
  ]);
  return answer === "no" ? PASS : askDetails(terminal, game, top);
}

/** Asks for one of these actions, as far as they are legal. Each comes with what it does. */
function offerActions(terminal: Terminal, game: LiveGame, all: Partial<Record<Action, string>>): Promise<TypedMove> {
  const { legal } = game;
  const actions = (Object.keys(all) as Action[]).filter((action) =>
    action === "play" ? legal.some((move) => move.card) : legal.includes(PLAIN_ACTIONS[action]),
  );
  const offers = actions.map((action) => `${action[0].toUpperCase()} to ${all[action]}`);
  return askAction(terminal, game, `Action (${listText(offers, "or")}): `, actions);
}

function askAnswer(terminal: Terminal, game: LiveGame): Promise<TypedMove> {
  if (game.legal.includes(CHALLENGE)) terminal.print(explainChallenge(game, "its player"));
  const accept = `accept and draw ${game.referee.penalty}`;
  return offerActions(terminal, game, { accept, challenge: "challenge", play: "stack a card" });
}

export async function askMove(terminal: Terminal, game: LiveGame): Promise<TypedMove> {
  switch (game.referee.phase) {
    case "color": {
      const color = await askColor(terminal);
      return COLOR_MOVES[COLORS.indexOf(color)];
    }
    case "drawn":
      if (game.offersOnlyDrawnCard) return askAboutDrawn(terminal, game);
      return offerActions(terminal, game, { play: "play a card", draw: "draw again", keep: "keep your cards" });
    case "jump":
      return askAboutJump(terminal, game);
    case "more":
      return offerActions(terminal, game, { play: `play another ${game.referee.top.value}`, keep: "keep your cards" });
    case "answer":
      return askAnswer(terminal, game);
    default:
      return askAction(terminal, game, "Action (D or P): ", ["draw", "play"]);
  }
}
