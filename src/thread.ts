// What a worker thread runs.
import { strategies } from "../strategies/index.js";
import { serveTasks } from "./runner/threads/serve.js";

serveTasks(strategies);
