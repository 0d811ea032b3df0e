// Node runs this before a program that is on trial for a ladder.
import { logReads } from "../reads.js";

logReads(String(process.env.UNO_ARENA_READ_LOG))(process.argv[1] ?? "");
