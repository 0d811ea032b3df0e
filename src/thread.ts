// What a worker thread runs.
import { strategies } from "../strategies/index.js";
import { serveTasks } from "./executors/local/serve.js";

serveTasks(strategies);
