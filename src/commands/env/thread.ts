// What the thread runs on which an environment plays against files and programs.
import { workerData } from "node:worker_threads";
import { catalog } from "../../catalog.js";
import { serveGames } from "./serve-games.js";

serveGames(workerData, catalog);
