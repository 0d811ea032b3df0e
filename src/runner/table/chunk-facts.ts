import type { Loader } from "../../bots/loader.js";
import { type Referee, ruleFeatures } from "../../core/index.js";
import { type BuiltInFact, builtInFact } from "../../facts/built-in.js";
import { FactCounter } from "../../facts/counter.js";
import type { FactCounts } from "../../facts/counts.js";
import type { FactSpec, FactValue } from "../../facts/fact.js";
import { type PlayedGame, playedGame } from "../../facts/played-game.js";
import { OpenSums, type RatioSum } from "../../facts/ratio-sum.js";
import { GameScan } from "../../facts/scan.js";
import { askFact, checkRepeats, loadFact, type UserFact } from "../../facts/user-facts.js";
import { csvLines } from "../../io/csv.js";
import type { Chunk } from "../job.js";
import type { Seating } from "../seating.js";
import type { PlayerScore } from "../tally/tally-builder.js";
import { FACT_SEAT, type Heartbeat, markLoading, NOBODY, packBeat, Slot } from "./heartbeat.js";

/** One game in this many has its users' facts computed twice. The number is odd, so that every seating is checked. */
const REPEAT_EVERY = 17;

/** The function of each user's fact, at that fact's index. */
export async function loadUserFacts(
  specs: readonly FactSpec[] = [],
  loader: Pick<Loader, "loadExports">,
  heartbeat: Heartbeat,
): Promise<(UserFact | undefined)[]> {
  const loaded: (UserFact | undefined)[] = [];
  for (const [index, spec] of specs.entries()) {
    if (!spec.file) continue;
    markLoading(heartbeat, FACT_SEAT, index);
    loaded[index] = await loadFact(spec, spec.file.source, loader);
  }
  return loaded;
}

/** Reads and counts the facts of a chunk's games. A chunk that asks for none has no such object. */
export class ChunkFacts {
  private readonly open = new OpenSums();
  private readonly counters: FactCounter[];
  private readonly means: RatioSum[];
  private readonly builtIn: (BuiltInFact | undefined)[];
  private readonly readsEvents: boolean;
  /** For each player: its share of the current game, and of the deal's earlier games. */
  private readonly shares: number[];
  private readonly sharesBefore: number[];
  /** The current game's values, in the order of the columns. */
  private readonly values: FactValue[] = [];
  private readonly encoded = new Map<string, string>();
  private scan: GameScan | undefined;

  /** `userFacts` has the function of each user's fact, at that fact's index. */
  constructor(
    private readonly chunk: Chunk,
    private readonly userFacts: readonly (UserFact | undefined)[],
    private readonly scores: readonly PlayerScore[],
    private readonly heartbeat: Heartbeat,
  ) {
    const { facts = [] } = chunk.outputs;
    this.counters = facts.map((spec) => new FactCounter(spec, scores.length, this.open));
    this.means = this.counters.flatMap(({ means }) => means);
    this.builtIn = facts.map(({ name, file }) => (file ? undefined : builtInFact(name)));
    this.readsEvents = ruleFeatures(chunk.rules).places || this.builtIn.some((fact) => !fact?.skipsEvents);
    this.shares = scores.map(() => 0);
    this.sharesBefore = scores.map(() => 0);
  }

  /** Adds a game that has been scored. A game that ended in a fault has only the facts of its deal. */
  addGame(number: number, referee: Referee, seating: Seating, isFaulted: boolean): void {
    const { counters, shares, values } = this;
    this.scan ??= new GameScan(referee);
    const { scan } = this;
    scan.referee = referee;
    if (this.readsEvents) scan.read();
    this.noteShares();
    let game: PlayedGame | undefined;
    const { rows } = this.chunk.outputs;
    let column = 0;
    for (let index = 0; index < counters.length; index++) {
      const counter = counters[index];
      const fact = this.builtIn[index];
      for (let seat = 0; seat < counter.columns; seat++) {
        let value: FactValue = null;
        if (fact !== undefined) {
          if (!isFaulted || fact.isOfDeal) value = fact.read(scan, seat);
        } else if (!isFaulted || counter.spec.isOfDeal) {
          game ??= playedGame(
            scan,
            seating.map((player) => this.chunk.entrants[player].label),
          );
          value = this.ask(index, game, seat, number);
        }
        if (rows) values[column++] = value;
        counter.add(value, counter.columns === 1 ? 0 : seating[seat], shares);
      }
    }
  }

  endDeal(): void {
    for (const mean of this.means) mean.endDeal();
    this.open.endDeal();
    for (let player = 0; player < this.shares.length; player++) this.sharesBefore[player] = 0;
  }

  /** The last game's cells in games.csv, each after a comma. */
  get cells(): string {
    let text = "";
    for (const value of this.values)
      text += `,${value === null ? "" : typeof value === "string" ? this.encode(value) : +value}`;
    return text;
  }

  get counts(): Record<string, FactCounts<string>> {
    return Object.fromEntries(this.counters.map(({ spec, counts }) => [spec.name, counts]));
  }

  private noteShares(): void {
    const { scores, shares, sharesBefore } = this;
    for (let player = 0; player < scores.length; player++) {
      shares[player] = scores[player].share.now - sharesBefore[player];
      sharesBefore[player] = scores[player].share.now;
    }
  }

  private ask(index: number, game: PlayedGame, seat: number, number: number): FactValue {
    const { heartbeat } = this;
    heartbeat[Slot.game] = number - this.chunk.firstGame;
    heartbeat[Slot.beat] = packBeat(index, FACT_SEAT);
    const { spec } = this.counters[index];
    const fact = this.userFacts[index] as UserFact;
    const value = askFact(spec, fact, game, seat, number);
    if (number % REPEAT_EVERY === 0) checkRepeats(spec, number, value, askFact(spec, fact, game, seat, number));
    heartbeat[Slot.beat] = NOBODY;
    return value;
  }

  private encode(label: string): string {
    if (!this.encoded.has(label)) this.encoded.set(label, csvLines([[label]]).trimEnd());
    return this.encoded.get(label) as string;
  }
}
