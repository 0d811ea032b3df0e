// What a worker thread runs.
import { retired, strategies } from "../strategies/index.js";
import { serveTasks } from "./runner/workers/serve.js";

serveTasks({ ...strategies, ...retired });
