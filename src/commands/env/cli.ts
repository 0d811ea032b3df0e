import { type Command, Exit } from "../../cli/args.js";
import { toggle } from "../../cli/flags.js";
import { flagsOf, typedOptions } from "../../cli/library-command.js";
import { print, printJson } from "../../cli/print.js";
import { InputError } from "../../io/errors.js";
import { builtPath } from "../../io/package.js";
import { allowWiderInlining } from "../../runner/workers/inlining.js";
import { ENV_OPTIONS, type OpenEnv, openEnv } from "./command.js";
import { errorReply, serveRequests, WIRE_FORMAT } from "./wire.js";

export const command: Command = {
  flags: {
    ...flagsOf(ENV_OPTIONS),
    json: toggle("only print the actions and the observation's fields, as one JSON document"),
    "python-path": toggle("only print the folder of the Python module, for pip install or PYTHONPATH"),
  },
  examples: [
    ["env --rules classic --json", "list the actions and the observation's fields"],
    ["env --rules sesame --envs 256 --opponents heuristic", "serve 256 games, as the Python module does"],
  ],
  async run(args) {
    if (args.has("python-path")) {
      print(builtPath("../python"));
      return Exit.done;
    }
    const isServing = !args.has("json");
    if (isServing && process.stdout.isTTY)
      throw new InputError("env speaks to a program in binary, not to a terminal. Add --json to see what it offers.");
    allowWiderInlining();
    let env: OpenEnv | undefined;
    try {
      env = openEnv(typedOptions(args, ENV_OPTIONS).typed);
      if (isServing) await serveRequests(env.description, env.games, process.stdin, process.stdout);
      else printJson({ format: WIRE_FORMAT, ...env.description });
      return Exit.done;
    } catch (error) {
      // The client may be a notebook, where nobody sees stderr.
      if (isServing && error instanceof InputError) process.stdout.write(errorReply(error));
      throw error;
    } finally {
      env?.games.close();
    }
  },
};
