// The games of a record or a log, each with the row that a run would have written for it.
import { Loader } from "../../bots/loader.js";
import { finalPlaces, type Rules, reportsPlaces, rulesTitle } from "../../core/index.js";
import { builtInFact } from "../../facts/built-in.js";
import { type FactSpec, type FactValue, factColumns } from "../../facts/fact.js";
import { playedGame } from "../../facts/played-game.js";
import { GameScan } from "../../facts/scan.js";
import { askFact, type UserFact } from "../../facts/user-facts.js";
import { csvLines } from "../../io/csv.js";
import type { Arena } from "../../runner/arena.js";
import { NO_OUTPUTS } from "../../runner/job.js";
import type { StoredGame } from "../../runner/records/record-file.js";
import { stepThrough } from "../../runner/records/replay.js";
import { loadUserFacts } from "../../runner/table/chunk-facts.js";
import { gamesHeader } from "../../runner/table/game-rows.js";
import { newHeartbeat } from "../../runner/table/heartbeat.js";
import { checkReplays, type GameFile } from "../shared/game-file.js";
import { GameRow, Header } from "./rows.js";
import { type Searchable, takeRows } from "./search.js";

function gameRow(stored: StoredGame, facts: readonly FactSpec[], userFacts: (UserFact | undefined)[]) {
  checkReplays(stored);
  const { rules, record } = stored;
  const { game, deal, turns, score, outcome, winner, players, fault, moves } = record;
  const referee = stepThrough(rules, record)(moves.length + 1);
  const scan = new GameScan(referee);
  scan.read();
  function read(spec: FactSpec, index: number, seat: number): FactValue {
    const [own, builtIn] = [userFacts[index], builtInFact(spec.name)];
    if (own) return fault && !spec.isOfDeal ? null : askFact(spec, own, playedGame(scan, players), seat, game);
    return builtIn && (!fault || builtIn.isOfDeal) ? builtIn.read(scan, seat) : null;
  }
  const places = reportsPlaces(rules) ? finalPlaces(referee, fault ? [fault.seat] : []) : undefined;
  const values = facts.flatMap((spec, index) =>
    factColumns(spec, players.length).map((_, seat) => read(spec, index, seat)),
  );
  const cells = [
    ...[game, deal, turns, score, rulesTitle(rules), outcome, players[winner ?? -1], winner],
    ...[players[referee.starter], referee.starter, ...players, ...(places ?? [])],
    ...values.map((value) => (typeof value === "boolean" ? Number(value) : value)),
  ];
  const header = new Header(gamesHeader(players.length, { ...NO_OUTPUTS, places: places && true, facts }));
  return new GameRow(header, csvLines([cells]).trimEnd());
}

/** The file is read twice, since a condition is checked against all the names in it before any game is searched. */
export function fileGames(file: GameFile, arena: Arena): Searchable {
  const [strategies, rules] = [new Set<string>(), new Set<Rules>()];
  let [total, seats] = [0, 0];
  for (const game of file.games()) {
    total++;
    seats = Math.max(seats, game.record.players.length);
    rules.add(game.rules);
    for (const name of game.record.players) strategies.add(name);
  }
  return {
    ...{ total, seats, strategies: [...strategies], rules: [...rules], isPartial: false, storedFacts: [] },
    async feed({ facts }, take) {
      const userFacts = await loadUserFacts(facts, new Loader({}), newHeartbeat());
      function* rows(): Generator<GameRow> {
        for (const game of file.games()) yield gameRow(game, facts, userFacts);
      }
      await takeRows(rows(), total, take, arena);
    },
  };
}
