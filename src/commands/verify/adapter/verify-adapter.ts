// Plays another engine through its adapter, writes the games down as a log, and judges that.

import { createRng, type Move, PASS, type Referee, type Rng, type Rules } from "../../../core/index.js";
import { InputError, quote } from "../../../io/errors.js";
import { knownLookup } from "../findings/known.js";
import { HANGS } from "../findings/troubles.js";
import { guessRules, judge } from "../findings/verdict.js";
import { follow } from "../following/follow.js";
import { ANY_HABITS, surveyHabits } from "../following/habits.js";
import { cardWords } from "../following/move-wording.js";
import type { Reading } from "../following/reading.js";
import { ONCE_RUN_OUT } from "../following/table-wording.js";
import { type Entry, type Plan, type Shown, type Step, type TheirGame, topText, type Wording } from "../game.js";
import { KEYS } from "../keys.js";
import { parseGame } from "../log/line.js";
import { Spool } from "../log/spool.js";
import { Reader } from "../reader.js";
import type { Verdict } from "../result.js";
import { Adapter, Failure } from "./adapter.js";
import { Steering } from "./steering.js";

/** A game that is steered away from its end is left after this many steps. */
const LONGEST_GAME = 1000;
/** Each costs a whole timeout, so a check stops at this many, unless they are known. */
const MOST_HANGS = 2;
/** After so many games, the moves are chosen by the rules that the program seems to play, which tests those too. */
const GAMES_TO_GUESS = 21;

function moveWords(referee: Referee, move: Move): string {
  if (!referee.isLegal(move)) return referee.refusalKind(move);
  return move.card ? cardWords(move.card) : `the move ${move.kind === "color" ? "that names a colour" : move.kind}`;
}

/** A failure is named by the move that led to it, so that accepting one accepts no other. */
function failureOn({ what, ...sides }: Wording, tried?: { move: Move; reading: Reading }): Wording {
  const occasion = tried ? moveWords(tried.reading.referee, tried.move) : "the start of a game";
  const plain = `${what.slice(0, -1)}, on ${occasion}.`;
  const late = tried?.reading.hasRunOut ? [`${ONCE_RUN_OUT}i${what.slice(1)}`] : [];
  const [narrow, ...wider] = [...late, plain, what];
  return { ...sides, what: narrow, wider, detail: late[0] ?? occasion };
}

function logLine({ start, steps }: TheirGame): string {
  const written = (table: Shown) => ({ ...table, top: table.top && topText(table.top) });
  return JSON.stringify({ ...written(start), steps: steps.map(written) });
}

/** Plays games against the adapter. */
class Driver {
  readonly adapter: Adapter;
  readonly reader: Reader;
  readonly steering: Steering;
  /** The rules that the moves are chosen by. */
  rules: Rules;

  constructor(
    command: string,
    private readonly plan: Plan,
    rng: Rng,
  ) {
    this.adapter = new Adapter(command, plan);
    this.reader = new Reader(plan.rules);
    this.steering = new Steering(rng);
    this.rules = plan.rules;
  }

  /** The game as far as it went, and what went wrong with the program, if anything did. */
  async play(players: number, seed: number): Promise<{ game?: TheirGame; failure?: Wording }> {
    const { adapter, reader, steering } = this;
    const steps: Step[] = [];
    let game: TheirGame | undefined;
    let legal: Move[] | undefined;
    let tried: { move: Move; reading: Reading } | undefined;
    try {
      const start = await adapter.ask({ type: "start", players, seed, rules: this.plan.rules }, "start", (given) => {
        const fields = KEYS.startAnswer(given);
        const table = reader.firstTable(fields, () => true);
        if (table.hands.length !== players)
          throw new InputError(`${players} players were asked for. Deal to that many.`);
        legal = reader.legal(fields);
        return table;
      });
      game = { start, steps };
      const { follower } = follow(game, this.rules, ANY_HABITS);
      for (let refused: Move[] = []; steps.length < LONGEST_GAME; ) {
        const { reading, referee } = follower;
        const awaitsPass = reading.excuse?.by === "pass" && !refused.includes(PASS);
        const isOver = referee.isOver || (reading.isLost && referee.phase !== "color");
        const move = awaitsPass ? PASS : isOver ? undefined : steering.next(referee, refused);
        if (!move) break;
        tried = { move, reading };
        const step = await adapter.ask({ type: "move", move }, `${move} on ${referee.topText}`, (given) => {
          const fields = KEYS.moveAnswer(given);
          const answer = { ...reader.step({ ...fields, move: String(move) }, players), legal };
          if (!answer.refused) legal = reader.legal(fields);
          return answer;
        });
        steps.push(step);
        refused = step.refused ? [...refused, move] : [];
        follower.follow(step);
        if (step.winner != null && !this.rules.playOn && !follower.reading.excuse) break;
      }
      return { game };
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      steering.blameLast();
      await adapter.stop();
      return { game, failure: failureOn(error.wording, tried) };
    }
  }
}

/** The table sizes take turns. */
export async function verifyAdapter(command: string, sizes: readonly number[], plan: Plan): Promise<Verdict> {
  const { signal } = plan;
  const rng = createRng(plan.seed);
  const driver = new Driver(command, plan, rng);
  const findKnown = knownLookup(plan.known);
  const spool = new Spool();
  const first: TheirGame[] = [];
  let hangs = 0;

  function* entries(): Generator<Entry> {
    for (const line of spool.lines()) {
      const { where, troubles, text } = JSON.parse(line) as Entry & { text?: string };
      yield { where, troubles, game: text === undefined ? undefined : parseGame(text, driver.reader, () => true) };
    }
  }

  try {
    for (let number = 0; number < plan.games && !signal?.aborted && hangs < MOST_HANGS; number++) {
      const players = sizes[number % sizes.length];
      const seed = rng.int(2 ** 31);
      driver.steering.startGame(number);
      const { game, failure } = await driver.play(players, seed);
      if (signal?.aborted) break;
      if (failure && !driver.adapter.hasAnswered) {
        const fix = failure.programDid.endsWith(".")
          ? ""
          : ". It must answer each line with one line of JSON, and flush.";
        throw new InputError(`the adapter ${quote(command)} gave no first table. It ${failure.programDid}${fix}`);
      }
      const where = `game ${number} (${players} players, seed ${seed})`;
      spool.add(JSON.stringify({ where, troubles: failure && [failure], text: game && logLine(game) }));
      if (failure?.wider?.includes(HANGS) && findKnown(failure).length === 0) hangs++;
      if (game && first.length < GAMES_TO_GUESS && first.push(game) === GAMES_TO_GUESS)
        driver.rules = guessRules(first, plan.rules, ANY_HABITS);
      plan.onProgress?.({ games: number + 1, total: plan.games });
    }
    await driver.adapter.stop();
    const habits = { ...ANY_HABITS, playsWithinDraw: surveyHabits(first).playsWithinDraw };
    const verdict = await judge({ habits, entries }, plan);
    if (hangs >= MOST_HANGS) verdict.notes.push(`No more games were played once it had hung ${MOST_HANGS} times.`);
    return verdict;
  } finally {
    await driver.adapter.stop();
    spool.remove();
  }
}
