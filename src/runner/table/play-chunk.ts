import { performance } from "node:perf_hooks";
import { toCrash } from "../../bots/crash.js";
import type { Source } from "../../bots/entrant.js";
import type { Loader } from "../../bots/loader.js";
import type { Loaded } from "../../bots/seated-bot.js";
import type { Strategy } from "../../bots/strategy.js";
import { internRules, type Referee, reportsPlaces } from "../../core/index.js";
import type { UserFact } from "../../facts/user-facts.js";
import type { Chunk, ChunkResult } from "../job.js";
import { gameLine, recordGame } from "../records/record.js";
import { tracedGameLine } from "../records/trace.js";
import { DEALS_KEPT, needsEndings, withEnding } from "../schedule/recent-deals.js";
import { listSeatings, type Seating } from "../seating.js";
import { charge, type Fault, type Strikes } from "../strikes.js";
import { TallyBuilder } from "../tally/tally-builder.js";
import { ChunkFacts, loadUserFacts } from "./chunk-facts.js";
import { ChunkLuck } from "./chunk-luck.js";
import type { Copy } from "./copies.js";
import { GameRows } from "./game-rows.js";
import { type Heartbeat, markLoading, NOBODY, Slot } from "./heartbeat.js";
import { Table } from "./table.js";

const NO_FAULTS: readonly Fault[] = [];
/** In characters. Past this a chunk's games come without traces, which the journal then adds as it writes them. */
const LONGEST_TRACES = 2 ** 25;

/** Plays the seats of a network that is being trained, for one chunk. */
export interface OpenLesson {
  /** Undefined for an entrant that is not the lesson's. */
  strategyFor(source: Source): Strategy | undefined;
  /** Gives the chunk's `samples`. */
  finish(): unknown;
}

/** What a thread lends to a chunk. */
export interface ChunkHost {
  /** By player: a copy for each game of a deal, or one for them all. */
  readonly copies: readonly (readonly Copy[])[];
  readonly loader: Pick<Loader, "loadExports">;
  readonly heartbeat: Heartbeat;
  /** Tells this chunk from others that share the heartbeat. */
  readonly task: number;
  openLesson?(lesson: unknown): OpenLesson;
  /** Hears of each game that ended by the rules. */
  onGame?(game: number, referee: Referee): void;
}

/** Plays a chunk's games in order, and keeps what is asked for. */
class ChunkPlayer {
  private readonly seatings: Seating[];
  private readonly perDeal: number;
  private readonly tally: TallyBuilder;
  private readonly table: Table;
  private readonly rows: GameRows | undefined;
  private readonly facts: ChunkFacts | undefined;
  private readonly luck: ChunkLuck | undefined;
  private readonly strikes: Strikes[];
  private readonly faults: Fault[] = [];
  private readonly endings: number[] = [];
  /** The first deal whose ending is kept. */
  private readonly keptFrom: number;
  private record = "";
  private isTracing: boolean;
  private isAnyoneOut: boolean;
  private game: number;
  private deal: number;
  private gamesOfDeal = 0;
  private isInGame = false;

  constructor(
    private readonly chunk: Chunk,
    loaded: readonly (readonly Loaded[])[],
    userFacts: readonly (UserFact | undefined)[],
    private readonly host: ChunkHost,
  ) {
    const { heartbeat } = host;
    this.seatings = listSeatings(chunk.entrants.length, chunk.everyOrder);
    this.perDeal = chunk.duplicate ? this.seatings.length : 1;
    this.tally = new TallyBuilder(chunk.entrants.length, this.perDeal, chunk.blocks, reportsPlaces(chunk.rules));
    this.table = new Table(chunk, loaded, this.tally.players, heartbeat);
    this.rows = chunk.outputs.rows ? new GameRows(chunk, this.seatings) : undefined;
    this.facts = chunk.outputs.facts && new ChunkFacts(chunk, userFacts, this.tally.players, heartbeat);
    this.luck = chunk.outputs.luck ? new ChunkLuck(this.tally.players, heartbeat) : undefined;
    this.keptFrom = chunk.firstDeal + Math.max(0, chunk.deals - (needsEndings(chunk) ? DEALS_KEPT : 0));
    this.strikes = [...chunk.strikes];
    this.isAnyoneOut = chunk.strikes.some(({ out }) => out);
    this.isTracing = chunk.outputs.record === "trace";
    this.game = chunk.firstGame;
    this.deal = chunk.firstDeal;
  }

  async play(): Promise<ChunkResult> {
    const start = performance.now();
    this.host.heartbeat[Slot.task] = this.host.task;
    if (this.table.hasIsolatedBots) await this.playIsolated();
    else
      while (this.playOn()) {
        await this.pause(this.table.awaitAnswer());
        this.resume();
      }
    const { faults, record } = this;
    const seconds = (performance.now() - start) / 1000;
    const endings = this.endings.length > 0 ? this.endings : undefined;
    const counts = { ...this.tally.counts, facts: this.facts?.counts, luck: this.luck?.counts };
    return { counts, faults, rows: this.rows?.text ?? "", record, seconds, endings };
  }

  private get rotation(): number {
    return this.chunk.duplicate ? this.gamesOfDeal : (this.chunk.rotation ?? this.deal % this.seatings.length);
  }

  /** This is not async, as that would slow every game. It returns true when it has to wait for an answer. */
  private playOn(): boolean {
    const endDeal = this.chunk.firstDeal + this.chunk.deals;
    while (this.deal < endDeal) {
      if (!this.isInGame) this.begin();
      if (!this.isAnyoneOut && this.table.playOn()) return true;
      if (!this.isAnyoneOut) this.table.leave();
      this.end();
    }
    return false;
  }

  /** Like `playOn`, for a table at which `create` and `end` must be awaited too. */
  private async playIsolated(): Promise<void> {
    const { table, chunk } = this;
    while (this.deal < chunk.firstDeal + chunk.deals) {
      this.begin();
      if (!this.isAnyoneOut) {
        await this.pause(table.catchUp());
        for (this.resume(); table.playOn(); this.resume()) await this.pause(table.awaitAnswer());
        table.leave();
        await this.pause(table.catchUp());
        this.resume();
      }
      this.end();
    }
  }

  /** Other chunks may use the thread, and its heartbeat, while this one waits. */
  private pause(wait: Promise<void>): Promise<void> {
    this.host.heartbeat[Slot.beat] = NOBODY;
    return wait;
  }

  private resume(): void {
    this.host.heartbeat[Slot.task] = this.host.task;
    this.host.heartbeat[Slot.game] = this.game - this.chunk.firstGame;
  }

  private begin(): void {
    const { table, game, deal, rotation } = this;
    const { knownFaults } = this.chunk;
    this.isInGame = true;
    table.deal(game, deal, this.seatings[rotation]);
    if (!this.isAnyoneOut)
      table.seat(deal, rotation, knownFaults.length === 0 ? undefined : findFault(knownFaults, game));
  }

  private end(): void {
    const { table, tally, rotation } = this;
    const faults = this.isAnyoneOut ? this.forfeitFaults() : table.fault ? [table.fault] : NO_FAULTS;
    const fault = faults.length > 0 ? faults[0] : undefined;
    if (fault) this.addFaults(faults);
    else {
      tally.addGame(table.referee, this.seatings[rotation]);
      this.host.onGame?.(this.game, table.referee);
    }
    this.facts?.addGame(this.game, table.referee, this.seatings[rotation], fault !== undefined);
    this.luck?.addGame(this.deal, table.referee, table.moves, this.seatings[rotation]);
    this.rows?.add(this.game, this.deal, rotation, table.referee, faults, this.facts?.cells);
    if (this.chunk.outputs.record !== "none") this.addRecord(fault);
    if (this.deal >= this.keptFrom) this.addEnding(this.deal - this.keptFrom);
    this.isInGame = false;
    this.game++;
    if (++this.gamesOfDeal < this.perDeal) return;
    this.facts?.endDeal();
    this.luck?.endDeal(this.deal);
    tally.endDeal(this.deal++);
    this.gamesOfDeal = 0;
  }

  private addEnding(index: number): void {
    this.endings[index] = withEnding(this.endings[index] ?? 0, this.table.referee);
  }

  private forfeitFaults(): Fault[] {
    const { game } = this;
    return this.strikes.flatMap(({ out }, player) => (out ? [{ ...out, game, player, step: 0, isForfeit: true }] : []));
  }

  private addFaults(faults: readonly Fault[]): void {
    this.tally.addFaultedGame(this.table.referee, this.seatings[this.rotation], faults);
    this.faults.push(...faults);
    for (const fault of faults) this.strikes[fault.player] = charge(this.strikes[fault.player], fault);
    this.isAnyoneOut = this.strikes.some(({ out }) => out);
  }

  private addRecord(fault: Fault | undefined): void {
    const { chunk, table, game, deal } = this;
    const seating = this.seatings[this.rotation];
    const record = recordGame(table.referee, table.moves, {
      game,
      deal,
      players: seating.map((player) => chunk.entrants[player].label),
      fault: fault && { seat: seating.indexOf(fault.player), kind: fault.kind, message: fault.message },
      notes: table.notebook?.notes,
    });
    const traced = this.isTracing && tracedGameLine(chunk.rules, record, LONGEST_TRACES - this.record.length);
    this.isTracing = Boolean(traced);
    this.record += traced || gameLine(record);
  }
}

const findFault = (faults: readonly Fault[], game: number): Fault | undefined =>
  faults.find((fault) => fault.game === game);

/** The players' code, or the fault of the first that does not load. Nothing is needed where all will be forfeited. */
async function loadAll(chunk: Chunk, host: ChunkHost, lesson: OpenLesson | undefined): Promise<Loaded[][] | Fault> {
  const { entrants, firstGame } = chunk;
  const { heartbeat } = host;
  const knownFault = findFault(chunk.knownFaults, firstGame);
  if (chunk.strikes.some(({ out }) => out) || (knownFault?.severity === "load" && knownFault.step === 0)) return [];
  const loaded: Loaded[][] = entrants.map(() => []);
  for (const [player, entrant] of entrants.entries()) {
    const strategy = lesson?.strategyFor(entrant.source);
    for (const [index, copy] of host.copies[player].entries()) {
      heartbeat[Slot.task] = host.task;
      markLoading(heartbeat, player, index);
      try {
        loaded[player].push(strategy ? { strategy } : await copy.load(entrant, chunk));
      } catch (error) {
        return { ...toCrash(error, "load"), game: firstGame, player, step: 0, isForfeit: false };
      }
    }
  }
  return loaded;
}

export async function playChunk(chunk: Chunk, host: ChunkHost): Promise<ChunkResult> {
  const userFacts = await loadUserFacts(chunk.outputs.facts, host.loader, host.heartbeat);
  const lesson = chunk.lesson === undefined ? undefined : host.openLesson?.(chunk.lesson);
  const loaded = await loadAll(chunk, host, lesson);
  host.heartbeat[Slot.beat] = NOBODY;
  if (!Array.isArray(loaded)) return playChunk({ ...chunk, knownFaults: [loaded] }, host);
  const result = await new ChunkPlayer({ ...chunk, rules: internRules(chunk.rules) }, loaded, userFacts, host).play();
  for (const copy of loaded.flat()) if ("remote" in copy) copy.remote.flush?.();
  return lesson ? { ...result, samples: lesson.finish() } : result;
}
