import { syncBuiltinESMExports } from "node:module";
import { showBotOutput } from "./bot-output.js";
import { toCrash } from "./crash.js";

/** For a thread of ours. Keeps a bot's prints out of the results, and its exits and stray errors from ending it. */
export function containBots(): void {
  const write = (text: string | Uint8Array): boolean => {
    showBotOutput(Buffer.from(text).toString());
    return true;
  };
  process.stdout.write = write;
  process.stderr.write = write;
  process.exit = (code) => {
    throw new Error(`it called process.exit(${code ?? ""})`);
  };
  const { kill } = process;
  process.kill = (pid, signal) => {
    if (pid === process.pid && signal !== 0) throw new Error("it tried to kill its own process");
    return kill.call(process, pid, signal);
  };
  syncBuiltinESMExports();
  // A promise that nobody awaits, or a timer that throws, belongs to no game.
  process.on("unhandledRejection", () => {});
  process.on("uncaughtException", (error) => showBotOutput(`A bot threw outside a game: ${toCrash(error).message}\n`));
}
