// An imagined game ends with its hand. In a match, this turns the hand's result into a chance of winning the match.
import { type Game, type Key, Referee, type Rules, Stream, type View } from "../../../core/index.js";
import { LIMITS } from "../../../io/limits.js";

const SAMPLE_HANDS = 1000;
/** Played on from each score. Most table sizes divide it. */
const MATCHES = 360;
const KEY: Key = [5, 0, 0, 0];

const HAND_SCORES = new WeakMap<Rules, number[][]>();

/** What a hand scores under these rules: a sample, among players who make their first legal move and never challenge. */
function sampleHandScores(rules: Rules, players: number): number[] {
  const byPlayers = HAND_SCORES.get(rules) ?? [];
  HAND_SCORES.set(rules, byPlayers);
  if (byPlayers[players]) return byPlayers[players];
  const referee = new Referee(rules, players);
  byPlayers[players] = Array.from({ length: SAMPLE_HANDS }, (_, deal) => {
    referee.deal(KEY, deal);
    while (!referee.isOver && referee.handNumber === 0) {
      const [first, second] = referee.legalMoves();
      referee.apply(first.kind === "challenge" ? second : first);
    }
    return referee.lastHand?.score ?? 0;
  });
  return byPlayers[players];
}

/** The seat's chance of winning from these scores, if every later hand is anybody's. All scores meet the same luck. */
export function matchEquity(rules: Rules, scores: readonly number[], seat: number): number {
  const players = scores.length;
  const handScores = sampleHandScores(rules, players);
  const stream = new Stream();
  let wins = 0;
  for (let match = 0; match < MATCHES; match++) {
    // The same hands come once for each way to turn the table, so that equal scores give exactly equal chances.
    const turn = match % players;
    stream.restart(KEY, (match - turn) / players, 1);
    const totals = [...scores];
    let leader = totals.indexOf(Math.max(...totals));
    for (let hand = 0; totals[leader] < rules.matchTo && hand < LIMITS.matchHands; hand++) {
      leader = (stream.below(players) + turn) % players;
      totals[leader] += handScores[stream.below(SAMPLE_HANDS)];
    }
    wins += totals[leader] < rules.matchTo ? 1 / players : Number(leader === seat);
  }
  return wins / MATCHES;
}

/** What a finished imagined game is worth to the seat, from 0 to 1. An unfinished one is shared, as in every run. */
export function worthTo({ rules, seat, scores }: View): (world: Game) => number {
  if (rules.matchTo === 0)
    return ({ places }) => {
      if (places[seat] !== undefined || places.includes(1)) return Number(places[seat] === 1);
      return 1 / places.filter((place) => place === undefined).length;
    };
  const known = new Map<string, number>();
  return ({ winner, score }) => {
    const after = scores.map((total, other) => (other === winner ? total + score : total));
    const key = after.join();
    const equity = known.get(key) ?? matchEquity(rules, after, seat);
    known.set(key, equity);
    return equity;
  };
}
