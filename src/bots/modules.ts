// Loads a bot's modules and CommonJS packages for that bot alone. Node's own cache would let two bots share their variables.
import { readFileSync } from "node:fs";
import { createRequire, isBuiltin, Module } from "node:module";
import { dirname, extname } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { runInThisContext } from "node:vm";
import { parse } from "es-module-lexer";
import { createJiti, type Jiti } from "jiti";

// Interop would put a proxy around every import, which slows each use of one.
const compiler = createJiti(import.meta.url, { interopDefault: false });
const ourRequire = createRequire(import.meta.url);
/** The names that jiti's compiled code expects. */
const PARAMETERS = "exports, require, module, __filename, __dirname, jitiImport, jitiESMResolve";
const TYPESCRIPT = /\.[cm]?tsx?$/i;
let nativeCopies = 0;

type Exports = Record<string, unknown>;
type CommonModule = Module & { _compile(code: string, path: string, format: string): void };

const isInPackage = (path: string): boolean => /[/\\]node_modules[/\\]/.test(path);
const isOurs = (id: string): boolean => /^uno-arena(\/|$)/.test(id);

/** Whether it is written as an ES module, and if so, whether it imports nothing but Node's own modules. */
function syntaxOf(path: string, code: string): { isEsm: boolean; isAlone: boolean } {
  const isMjs = /\.mjs$/i.test(path);
  try {
    const [imports, , , isEsm] = /\.cjs$/i.test(path) ? [[], [], false, false] : parse(code);
    const isAlone = imports.every(({ type, specifier }) => type === "import-meta" || isBuiltin(specifier ?? ""));
    return { isEsm: isEsm || isMjs, isAlone: isMjs && isAlone };
  } catch {
    // The compiler will say where the mistake is.
    return { isEsm: !isInPackage(path) || isMjs, isAlone: false };
  }
}

/** A tsconfig.json that cannot be read, say for a missing base, only costs the bot its `paths`. */
function resolverFor(path: string): Jiti {
  try {
    return createJiti(path, { fsCache: false, tsconfigPaths: true });
  } catch {
    return createJiti(path, { fsCache: false });
  }
}

type Body = (...scope: unknown[]) => unknown;
const bodies = new Map<string, Body>();

/** A module as a function. Its copies share that, so that V8 sees one `choose` in two seats and can inline it. */
function bodyOf(filename: string, source: string, isAsync: boolean): Body {
  const key = `${isAsync} ${filename}\n${source}`;
  if (bodies.has(key)) return bodies.get(key) as Body;
  const code = compiler.transform({ source, filename, ts: TYPESCRIPT.test(filename), async: isAsync });
  const [, refusal] = /^exports\.__JITI_ERROR__ = (\{.*\})/.exec(code) ?? [];
  if (refusal) {
    const { code: kind, message, line, column } = JSON.parse(refusal);
    throw new Error(`${kind}: ${message} ${filename}:${line}:${column}`);
  }
  const body = runInThisContext(`(${isAsync ? "async " : ""}function (${PARAMETERS}) { ${code}\n})`, { filename });
  bodies.set(key, body);
  return body;
}

/** One bot's own copies of the modules that it imports. ES module packages and native addons are Node's to load. */
export class Modules {
  private readonly cache = new Map<string, Module>();
  private readonly esModules = new WeakSet<Module>();
  private readonly resolvers = new Map<string, Jiti>();

  async import(path: string): Promise<unknown> {
    if (!this.cache.has(path)) {
      if (extname(path) === ".node" || extname(path) === ".json") return this.namespaceOf(path, this.require(path));
      const code = readCode(path);
      const { isEsm, isAlone } = syntaxOf(path, code);
      if (isEsm && isInPackage(path) && !TYPESCRIPT.test(path)) return import(pathToFileURL(path).href);
      if (!(isAlone && (await this.importNatively(path)))) await this.run(path, code, isEsm, true);
    }
    return this.namespaceOf(path, this.cache.get(path)?.exports);
  }

  private require(path: string): unknown {
    if (!this.cache.has(path)) {
      if (extname(path) === ".node") return ourRequire(path);
      const code = readCode(path);
      if (extname(path) === ".json") this.add(path).exports = JSON.parse(code);
      else {
        const { isEsm } = syntaxOf(path, code);
        if (isEsm && isInPackage(path) && !TYPESCRIPT.test(path)) return ourRequire(path);
        this.run(path, code, isEsm, false);
      }
    }
    return this.cache.get(path)?.exports;
  }

  /** It saves starting the compiler, which takes a quarter of a second. */
  private async importNatively(path: string): Promise<boolean> {
    try {
      const exports: unknown = await import(`${pathToFileURL(path).href}?copy=${nativeCopies++}`);
      this.esModules.add(Object.assign(this.add(path), { exports }));
      return true;
    } catch (error) {
      if (error instanceof SyntaxError) return false;
      throw error;
    }
  }

  private add(path: string): CommonModule {
    const paths = createRequire(path).resolve.paths("package") ?? [];
    const module = Object.assign(new Module(path), { filename: path, paths }) as CommonModule;
    module.require = (id: string) => this.requireFrom(path, id);
    this.cache.set(path, module);
    return module;
  }

  private run(path: string, code: string, isEsm: boolean, isAsync: boolean): unknown {
    const module = this.add(path);
    const forget = (error: unknown): never => {
      this.cache.delete(path);
      throw error;
    };
    if (isEsm) this.esModules.add(module);
    try {
      if (!isEsm && !TYPESCRIPT.test(path)) return module._compile(code, path, "commonjs");
      const done = this.runCompiled(module, code, isEsm, isAsync);
      return isAsync ? Promise.resolve(done).catch(forget) : done;
    } catch (error) {
      return forget(error);
    }
  }

  private runCompiled(module: Module, source: string, isEsm: boolean, isAsync: boolean): unknown {
    const { filename } = module;
    const body = bodyOf(filename, source, isAsync);
    // Compiled without async, its import statements have become calls of require.
    const load = (id: string): unknown => this.requireFrom(filename, id, isEsm && !isAsync);
    const require = Object.assign(load, { resolve: (id: string) => this.resolve(filename, id, false) });
    const resolve = (id: string): string => pathToFileURL(this.resolve(filename, id, true)).href;
    const importFrom = (id: string): Promise<unknown> => this.importFrom(filename, id);
    return body(module.exports, require, module, filename, dirname(filename), importFrom, resolve);
  }

  private async importFrom(parent: string, id: string): Promise<unknown> {
    if (isBuiltin(id) || id.startsWith("data:")) return import(id);
    const path = this.resolve(parent, id, true);
    return isOurs(id) ? import(pathToFileURL(path).href) : this.import(path);
  }

  private requireFrom(parent: string, id: string, wantsNamespace = false): unknown {
    const path = isBuiltin(id) ? id : this.resolve(parent, id, false);
    const exports = isBuiltin(id) || isOurs(id) ? ourRequire(path) : this.require(path);
    return wantsNamespace ? this.namespaceOf(path, exports) : exports;
  }

  private resolve(parent: string, id: string, isImport: boolean): string {
    // A file anywhere on disk gets this copy of the package, whether or not one is installed beside it.
    if (isOurs(id)) return ourRequire.resolve(id);
    if (id.startsWith("file:")) return fileURLToPath(id);
    if (!isImport && isInPackage(parent)) return createRequire(parent).resolve(id);
    const resolver = this.resolvers.get(parent) ?? resolverFor(parent);
    this.resolvers.set(parent, resolver);
    return isImport ? fileURLToPath(resolver.esmResolve(id)) : resolver.resolve(id);
  }

  /** What `import` gives. As in Node, a CommonJS module's exports are its default. */
  private namespaceOf(path: string, exports: unknown): unknown {
    const module = this.cache.get(path);
    const isEsm = module ? this.esModules.has(module) : Object.prototype.toString.call(exports) === "[object Module]";
    return isEsm ? exports : { ...(exports as Exports), default: exports };
  }
}

const readCode = (path: string): string => readFileSync(path, "utf8").replace(/^\ufeff/, "");
