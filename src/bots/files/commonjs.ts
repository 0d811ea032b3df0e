// CommonJS is not bundled. It may be sloppy and find its modules as it runs, and Node's compiler takes it as it is.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { compileFunction } from "node:vm";

export type CommonJs = (
  exports: unknown,
  require: unknown,
  module: { exports: unknown },
  filename: string,
  dirname: string,
  dynamicImport: unknown,
) => void;

const PARAMETERS = ["exports", "require", "module", "__filename", "__dirname", "$import"];
const NEVER_COMMONJS = /\.(mjs|[cm]?ts|tsx)$/i;
const IMPORT_CALL = /(?<![\w$])import(?=\s*\()/g;

function compiles(source: string): boolean {
  try {
    return Boolean(compileFunction(source, PARAMETERS));
  } catch {
    return false;
  }
}

/** `enum` may stand in a string, in a comment or as a method's name, but not where the keyword `import` is called. */
function withPrivateImports(source: string): string {
  const isCall = (at: number): boolean => !compiles(`${source.slice(0, at)}enum${source.slice(at + "import".length)}`);
  if (source.search(IMPORT_CALL) < 0 || compiles(source.replace(IMPORT_CALL, "enum")) || !compiles(source))
    return source;
  return source.replace(IMPORT_CALL, (word, at: number) => (isCall(at) ? "$import" : word));
}

/** Undefined for a file that has to be bundled. Like Node, it knows an ES module by its failing to compile. */
export function compileCommonJs(path: string): CommonJs | undefined {
  if (NEVER_COMMONJS.test(path)) return undefined;
  if (/\.node$/i.test(path)) return (_exports, _require, module) => (module.exports = createRequire(path)(path));
  const source = readFileSync(path, "utf8").replace(/^\ufeff/, "");
  if (/\.json$/i.test(path)) return (_exports, _require, module) => (module.exports = JSON.parse(source));
  try {
    return compileFunction(withPrivateImports(source), PARAMETERS, { filename: path }) as CommonJs;
  } catch (error) {
    if (/\.cjs$/i.test(path)) throw error;
    return undefined;
  }
}
