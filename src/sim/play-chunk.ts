import { crashOf } from "../bots/crash.js";
import type { Loader } from "../bots/loader.js";
import type { Loaded } from "../bots/seated-bot.js";
import { freezeRules, type Rules } from "../core/rules/rule-sets.js";
import { gameLine, recordOf, tracedGameLine } from "../storage/records/record.js";
import { GameRows } from "./game-rows.js";
import { beatOf, LOADING, NOBODY, type Pulse, Slot } from "./heartbeat.js";
import type { Chunk, ChunkResult } from "./job.js";
import { type Seating, seatingsOf } from "./seating.js";
import { type Conduct, charge, type Fault } from "./strikes.js";
import { Match } from "./table.js";
import { Scorer } from "./tally-builder.js";

const NO_FAULTS: readonly Fault[] = [];

/** Plays a chunk's games in order, and keeps what is asked for. */
class ChunkPlayer {
  private readonly seatings: Seating[];
  private readonly perDeal: number;
  private readonly scorer: Scorer;
  private readonly match: Match;
  private readonly rows: GameRows | undefined;
  private readonly conduct: Conduct[];
  private readonly faults: Fault[] = [];
  private record = "";
  private isAnyoneOut: boolean;
  private game: number;
  private deal: number;
  private gamesOfDeal = 0;
  private isInGame = false;

  constructor(
    private readonly chunk: Chunk,
    loaded: readonly Loaded[],
    pulse: Pulse,
  ) {
    this.seatings = seatingsOf(chunk.entrants.length, chunk.everyOrder);
    this.perDeal = chunk.duplicate ? this.seatings.length : 1;
    this.scorer = new Scorer(chunk.entrants.length, this.perDeal, chunk.blocks);
    this.match = new Match(chunk, loaded, this.scorer.players, pulse);
    this.rows = chunk.outputs.rows ? new GameRows(chunk, this.seatings) : undefined;
    this.conduct = [...chunk.conduct];
    this.isAnyoneOut = chunk.conduct.some(({ out }) => out);
    this.game = chunk.firstGame;
    this.deal = chunk.firstDeal;
  }

  async play(): Promise<ChunkResult> {
    const start = performance.now();
    while (this.playOn()) await this.match.askProgram();
    const { faults, record } = this;
    const seconds = (performance.now() - start) / 1000;
    return { counts: this.scorer.counts, faults, rows: this.rows?.text ?? "", record, seconds };
  }

  private get rotation(): number {
    return this.chunk.duplicate ? this.gamesOfDeal : (this.chunk.rotation ?? this.deal % this.seatings.length);
  }

  /** Not async, which would slow every game. It says true when it has to wait for a program. */
  private playOn(): boolean {
    const endDeal = this.chunk.firstDeal + this.chunk.deals;
    while (this.deal < endDeal) {
      if (!this.isInGame) this.begin();
      if (!this.isAnyoneOut && this.match.playOn()) return true;
      this.end();
    }
    return false;
  }

  private begin(): void {
    const { match, game, deal, rotation } = this;
    const { verdicts } = this.chunk;
    this.isInGame = true;
    match.deal(game, deal, this.seatings[rotation]);
    if (!this.isAnyoneOut) match.seat(deal, rotation, verdicts.length === 0 ? undefined : verdictOn(game, verdicts));
  }

  private end(): void {
    const { match, scorer, rotation } = this;
    if (!this.isAnyoneOut) match.leave();
    const faults = this.isAnyoneOut ? this.forfeits() : match.fault ? [match.fault] : NO_FAULTS;
    const fault = faults.length > 0 ? faults[0] : undefined;
    if (fault) this.addFaults(faults);
    else scorer.addGame(match.state, this.seatings[rotation]);
    this.rows?.add(this.game, this.deal, rotation, match.state, fault);
    if (this.chunk.outputs.record !== "none") this.addRecord(fault);
    this.isInGame = false;
    this.game++;
    if (++this.gamesOfDeal < this.perDeal) return;
    scorer.endDeal(this.deal++);
    this.gamesOfDeal = 0;
  }

  private forfeits(): Fault[] {
    const { game } = this;
    return this.conduct.flatMap(({ out }, player) => (out ? [{ ...out, game, player, step: 0, isForfeit: true }] : []));
  }

  private addFaults(faults: readonly Fault[]): void {
    this.scorer.addFaultedGame(this.match.state, this.seatings[this.rotation], faults);
    this.faults.push(...faults);
    for (const fault of faults) this.conduct[fault.player] = charge(this.conduct[fault.player], fault);
    this.isAnyoneOut = this.conduct.some(({ out }) => out);
  }

  private addRecord(fault: Fault | undefined): void {
    const { chunk, match, game, deal } = this;
    const seating = this.seatings[this.rotation];
    const record = recordOf(match.state, match.moves, {
      game,
      deal,
      players: seating.map((player) => chunk.entrants[player].label),
      fault: fault && { seat: seating.indexOf(fault.player), kind: fault.kind, message: fault.message },
    });
    this.record += chunk.outputs.record === "trace" ? tracedGameLine(chunk.rules, record) : gameLine(record);
  }
}

const verdictOn = (game: number, verdicts: readonly Fault[]): Fault | undefined =>
  verdicts.find((verdict) => verdict.game === game);

const RULES_KEPT = 64;
const knownRules = new Map<string, Rules>();

/** One frozen object for equal rules, so that their lookup tables are made once and not for each chunk. */
export function internRules(rules: Rules): Rules {
  const key = JSON.stringify(rules);
  if (knownRules.size > RULES_KEPT) knownRules.clear();
  if (!knownRules.has(key)) knownRules.set(key, freezeRules(JSON.parse(key)));
  return knownRules.get(key) as Rules;
}

/** The players' code, or the fault of the first that does not load. Nothing is needed where all will be forfeited. */
async function loadAll(chunk: Chunk, loader: Loader, pulse: Pulse): Promise<Loaded[] | Fault> {
  const { entrants, firstGame } = chunk;
  const verdict = verdictOn(firstGame, chunk.verdicts);
  if (chunk.conduct.some(({ out }) => out) || (verdict?.toll === "load" && verdict.step === 0)) return [];
  const loaded: Loaded[] = [];
  pulse[Slot.game] = LOADING;
  for (const [player, { source, hash }] of entrants.entries()) {
    pulse[Slot.beat] = beatOf(0, player);
    try {
      loaded.push(await loader.load(source, entrants.slice(0, player).filter((other) => other.hash === hash).length));
    } catch (error) {
      return { ...crashOf(error, "load"), game: firstGame, player, step: 0, isForfeit: false };
    }
  }
  return loaded;
}

export async function playChunk(chunk: Chunk, loader: Loader, pulse: Pulse): Promise<ChunkResult> {
  const loaded = await loadAll(chunk, loader, pulse);
  pulse[Slot.beat] = NOBODY;
  if (!Array.isArray(loaded)) return playChunk({ ...chunk, verdicts: [loaded] }, loader, pulse);
  const result = await new ChunkPlayer({ ...chunk, rules: internRules(chunk.rules) }, loaded, pulse).play();
  for (const code of loaded) if ("program" in code) code.program.flush();
  return result;
}
