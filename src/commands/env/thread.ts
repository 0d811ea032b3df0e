// The other end of thread-games.ts, where an environment plays against files and programs.
import { workerData } from "node:worker_threads";
import { containBots } from "../../bots/contain.js";
import { underWay } from "../../bots/deadline.js";
import { Loader } from "../../bots/loader.js";
import { catalog } from "../../catalog.js";
import { freezeRules } from "../../core/index.js";
import { errorMessage, InputError } from "../../io/errors.js";
import { EnvGames } from "./env-games.js";
import { loadOpponents } from "./load-opponents.js";
import { type Reply, type Request, Signal, type ThreadData } from "./thread-games.js";

const { setup, opponents, buffer, signals, port }: ThreadData = workerData;
const loader = new Loader(catalog.strategies);
const onMove = (): void => void signals[Signal.progress]++;
let games: EnvGames | undefined;

async function perform(request: Request): Promise<void> {
  if (request.type === "open") games = new EnvGames(setup, await loadOpponents(opponents, setup, loader), buffer);
  else if (request.type === "close") await loader.close();
  else await games?.performAwaiting(request, onMove);
}

freezeRules(setup.rules);
containBots();
underWay.games = setup.envs;
port.on("message", async (request: Request) => {
  const outcome = await perform(request).then(
    (): Reply => ({}),
    (error): Reply => ({ error: errorMessage(error), isInputError: error instanceof InputError }),
  );
  port.postMessage({ ...outcome, isLast: request.type === "close" || !games });
  Atomics.add(signals, Signal.replies, 1);
  Atomics.notify(signals, Signal.replies);
});
