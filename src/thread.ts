// What a worker thread runs.
import { retired, strategies } from "../strategies/index.js";
import { serveTasks } from "./executors/local/serve.js";

serveTasks({ ...strategies, ...retired });
