import { type Card, type Color, type GameEvent, type Referee, type Rules, reportsPlaces } from "../../core/index.js";
import { plural } from "../../io/text.js";
import { listText } from "../../report/wording.js";
import type { RecordedFault } from "../../runner/records/record.js";

/** How a front end speaks of seats and cards. */
export interface Wording {
  readonly rules: Rules;
  readonly names: readonly string[];
  /** The seat that is spoken to as "you", if any. */
  readonly you?: number;
  /** Whether a name keeps its letter case at the start of a sentence. */
  readonly keepsNames?: boolean;
  cardName(card: Card): string;
}

/** One thing to tell and to show. Cards that move together, such as a penalty's, make one step. */
export interface StoryStep {
  readonly event: GameEvent;
  /** Undefined for each card that the listener may not see. */
  readonly cards: (Card | undefined)[];
  readonly text: string;
}

const COME_IN_RUNS: readonly GameEvent["type"][] = ["deal", "turn-up", "draw", "penalty", "discard", "show"];
const ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth".split(" ");

const placeText = (place: number): string => `${ORDINALS[place - 1]} place`;

export const actingSeat = (event: GameEvent): number | undefined => ("seat" in event ? event.seat : undefined);

export function capitalized(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** The kind of card that makes a W+4 a bluff when it is played on this colour. */
export function bluffingCard({ bluffBy }: Rules, color: Color | undefined): string {
  return bluffBy === "match" ? "coloured card that fitted" : `${color} card`;
}

/** The run that an event belongs to, if it has begun. Shuffled hands are dealt in turn, so their runs are mingled. */
function findRun(event: GameEvent, runs: GameEvent[][]): GameEvent[] | undefined {
  for (let back = runs.length - 1; runs[back]?.[0].type === event.type; back--) {
    if (actingSeat(runs[back][0]) === actingSeat(event)) return runs[back];
    if (event.type !== "deal") break;
  }
  return undefined;
}

function groupIntoRuns(events: readonly GameEvent[]): GameEvent[][] {
  const runs: GameEvent[][] = [];
  for (const event of events) {
    const run = COME_IN_RUNS.includes(event.type) ? findRun(event, runs) : undefined;
    if (run) run.push(event);
    else runs.push([event]);
  }
  return runs;
}

function describeEvent(
  event: GameEvent,
  cards: StoryStep["cards"],
  before: GameEvent | undefined,
  wording: Wording,
): string {
  const seat = actingSeat(event) ?? 0;
  const does = (verb: string, ending = "s"): string =>
    `${wording.names[seat]} ${verb}${seat === wording.you ? "" : ending}`;
  const shown = cards.flatMap((card) => (card ? [wording.cardName(card)] : []));
  const count = cards.length === 1 ? "a card" : plural(cards.length, "card");
  switch (event.type) {
    case "cut": {
      const tie = before?.type === "cut" && before.seat >= seat ? "A tie! Once more: " : "";
      return `${tie}${does("draw")} ${shown[0]}${event.card.isNumber ? "" : ", which counts as 0"}.`;
    }
    case "first":
      return `${does("go", "es")} first${before?.type === "cut" ? ", with the highest card" : ""}.`;
    case "deal":
      return `${does("get")} ${count}.`;
    case "turn-up":
      return `the pile opens with ${shown.join(", then ")}.`;
    case "redeal":
      return "no card was left to open with, so the cards are dealt again.";
    case "play":
      return `${does(before?.type === "more" ? "add" : "play")} ${shown[0]}${event.card.isWild ? `, choosing ${event.color}` : ""}.`;
    case "jump":
      return `${does("jump")} in!`;
    case "more":
      return "";
    case "out":
      return `${does("go", "es")} out, in ${placeText(event.place)}.`;
    case "knocked-out":
      return `${does("hold")} too many cards, and ${seat === wording.you ? "are" : "is"} knocked out in ${placeText(event.place)}.`;
    case "show":
      return `${does("show")} ${listText(shown) || "the hand"} to ${wording.names[event.target]}.`;
    case "draw":
      return `${does("draw")} ${listText(shown) || count}.`;
    case "empty-draw":
      return `${does("find")} nothing left to draw.`;
    case "penalty":
      return `${wording.names[seat]} must take ${count}${shown.length > 0 ? `: ${listText(shown)}` : ""}.`;
    case "uno":
      return `${does("call")} UNO!`;
    case "missed-uno":
      if (event.unnoticed) return `${wording.names[seat]} did not call UNO, but nobody noticed.`;
      return `${wording.names[seat]} did not call UNO before going down to one card.`;
    case "skipped":
      return `${does("miss", "es")} a turn.`;
    case "accept":
      return `${does("accept")} the penalty.`;
    case "reshuffle":
      return "the draw pile is empty, so the discards are shuffled into a new one.";
    case "color":
      return `${does("choose")} ${event.color}.`;
    case "challenge": {
      const held = `${wording.names[event.target]} had ${event.bluff ? "a" : "no"} ${bluffingCard(wording.rules, event.color)}`;
      return `${does("challenge")}, and the card was ${event.bluff ? "a bluff" : "fair"}: ${held}.`;
    }
    case "swap":
      return `${does("swap")} hands with ${wording.names[event.target]}.`;
    case "rotate":
      return "every hand moves on to the next player.";
    case "shuffle-hands":
      return `${does("gather")} all the hands, to shuffle them and deal them out again.`;
    case "discard-color":
      return `${does("give")} up every other ${event.color} card.`;
    case "discard":
      return `${does("discard")} ${listText(shown)}.`;
    case "hand-end": {
      const totals = event.scores.map((total, other) => `${wording.names[other]} ${total}`).join(", ");
      if (event.winner === undefined) return `nobody wins the hand. The totals are ${totals}.`;
      return `the hand goes to ${wording.names[event.winner]}, for ${plural(event.score, "point")}. The totals are ${totals}.`;
    }
  }
}

/** Puts events into words. It knows only what the events tell, so it cannot give a hidden card away. */
export function narrate(events: readonly GameEvent[], wording: Wording): StoryStep[] {
  return groupIntoRuns(events).flatMap((run, index, runs) => {
    const cards = run.map((event) => ("card" in event ? event.card : undefined));
    const sentence = describeEvent(run[0], cards, runs[index - 1]?.[0], wording);
    const opensWithName = wording.keepsNames && actingSeat(run[0]) !== undefined && run[0].type !== "rotate";
    return sentence === "" ? [] : { event: run[0], cards, text: opensWithName ? sentence : capitalized(sentence) };
  });
}

/** The places that were taken, the best first, under rules that have them. */
export function listPlaces(referee: Referee, names: readonly string[]): string[] {
  const places = reportsPlaces(referee.rules) ? referee.places : [];
  return names.flatMap((_, index) => {
    const holders = names.filter((_, seat) => places[seat] === index + 1);
    return holders.length > 0 ? `${capitalized(placeText(index + 1))}: ${listText(holders)}` : [];
  });
}

const FAULT_WORDS = { illegal: "made an illegal move", crash: "crashed", timeout: "ran out of time" } as const;

export function describeFault({ seat, kind, message }: RecordedFault, players: readonly string[]): string {
  return `${players[seat]} forfeits the game, because it ${FAULT_WORDS[kind]}: ${message}`;
}
