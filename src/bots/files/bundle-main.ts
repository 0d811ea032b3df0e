// Bundles for a `require`, which cannot wait: esbuild takes plugins only in a call that is awaited.
import { readFileSync } from "node:fs";
import { errorMessage } from "../../io/errors.js";
import { bundle } from "./bundle.js";
import { CompiledCode } from "./compiled-code.js";

const { entry, evaluated } = JSON.parse(readFileSync(0, "utf8"));
const code = new CompiledCode();
const answer = await bundle(entry, (id) => code.isSupplied(id, evaluated)).catch((error: unknown) => ({
  error: errorMessage(error),
}));
process.stdout.write(JSON.stringify(answer));
