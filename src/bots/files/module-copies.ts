import { createRequire, Module } from "node:module";
import { dirname } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { remembered } from "../remembered.js";
import type { CompiledCode } from "./compiled-code.js";
import { isShared } from "./specifiers.js";

const ourRequire = createRequire(import.meta.url);
const toPath = (place: string | URL): string =>
  String(place).startsWith("file:") ? fileURLToPath(place) : String(place);

/** One private copy of a user's file and of all that it imports. Node's own cache would let two bots share variables. */
export class ModuleCopies {
  private readonly cache: Record<string, { exports: unknown }> = Object.create(null);
  private readonly namespaces = new Map<string, object>();
  private readonly started = new Set<string>();
  /** For each module of a bundle that is still running, the end of that bundle. */
  private readonly ends = new Map<string, unknown>();
  private lastStart: Promise<unknown> = Promise.resolve();
  private readonly imports = new Map<string, Promise<object>>();

  constructor(private readonly code: CompiledCode) {}

  importFile(path: string): Promise<object> {
    return remembered(this.imports, path, () => this.evaluate(path));
  }

  // Bundles call the other public methods.

  async import(specifier: string, parent: string): Promise<object> {
    if (isShared(specifier)) return this.guarded(specifier, await import(specifier));
    if (specifier.startsWith("data:")) return import(specifier);
    return this.importFile(this.code.resolveImport(toPath(specifier), parent));
  }

  /** What `import` gives. As in Node, the exports of a CommonJS module are its default. */
  namespaceOf(id: string): object {
    if (isShared(id))
      return this.guarded(id, this.code.shared.get(id) ?? { ...ourRequire(id), default: ourRequire(id) });
    if (this.namespaces.has(id)) return this.namespaces.get(id) as object;
    const exports = this.requireFile(id);
    return { ...(exports as object), default: exports };
  }

  scopeOf(path: string): { meta: object; import(specifier: unknown): Promise<object>; require: unknown } {
    this.started.add(path);
    const url = pathToFileURL(path).href;
    const resolve = (specifier: string): string => {
      if (/^(\.{0,2}\/|\w+:)/.test(specifier)) return new URL(specifier, url).href;
      if (isShared(specifier)) return import.meta.resolve(specifier);
      return pathToFileURL(this.code.resolveImport(specifier, path)).href;
    };
    return {
      meta: { url, filename: path, dirname: dirname(path), main: false, resolve },
      import: (specifier) => this.import(String(specifier), path),
      require: this.requireFrom(path),
    };
  }

  /** `module` is given for TypeScript that is written as CommonJS. */
  evaluated(path: string, namespace: object, module?: { exports: unknown }): void {
    this.cache[path] = module ?? { exports: namespace };
    if (!module) this.namespaces.set(path, Object.defineProperty(namespace, Symbol.toStringTag, { value: "Module" }));
  }

  /** Imports start one after another, so that each finds the modules that those before it have run. */
  private async evaluate(path: string): Promise<object> {
    const start = this.lastStart.then(async () => {
      if (path in this.cache || this.code.commonJsAt(path)) return {};
      const { files, run } = await this.code.bundleToImport(path, Object.keys(this.cache));
      const awaiting = files.find((file) => this.started.has(file) && this.ends.has(file) && !(file in this.cache));
      if (awaiting) return { end: Promise.resolve(this.ends.get(awaiting)).then(() => this.evaluate(path)) };
      const end = run(this);
      for (const file of files) this.ends.set(file, end);
      const forget = (): void => {
        for (const file of files) this.ends.delete(file);
      };
      Promise.resolve(end).then(forget, forget);
      return { end };
    });
    this.lastStart = start.catch(() => {});
    await (await start).end;
    return this.namespaceOf(path);
  }

  private requireFrom(parent: string): ((specifier: string) => unknown) & object {
    const resolve = (specifier: string, options?: { paths?: string[] }): string => {
      if (isShared(specifier)) return ourRequire.resolve(specifier);
      return options ? createRequire(parent).resolve(specifier, options) : this.code.resolveRequire(specifier, parent);
    };
    const require = (specifier: string): unknown =>
      isShared(specifier) ? this.guarded(specifier, ourRequire(specifier)) : this.requireFile(resolve(specifier));
    return Object.assign(require, { resolve, cache: this.cache, extensions: ourRequire.extensions });
  }

  private requireFile(path: string): unknown {
    if (path in this.cache) return this.cache[path].exports;
    const run = this.code.commonJsAt(path);
    if (!run) {
      this.code.bundleToRequire(path, Object.keys(this.cache)).run(this);
      return this.cache[path].exports;
    }
    const scope = this.scopeOf(path);
    const module = Object.assign(new Module(path), { filename: path, require: scope.require });
    this.cache[path] = module;
    try {
      run.call(module.exports, module.exports, scope.require, module, path, dirname(path), scope.import);
    } catch (error) {
      delete this.cache[path];
      throw error;
    }
    return module.exports;
  }

  /** The real `createRequire` would lead to Node's cache. */
  private guarded(specifier: string, exports: object): object {
    if (!/^(node:)?module$/.test(specifier)) return exports;
    const get = (target: object, key: PropertyKey): unknown => {
      if (key === "createRequire") return (place: string | URL) => this.requireFrom(toPath(place));
      return key === "default" ? new Proxy(Module, { get }) : Reflect.get(target, key);
    };
    return new Proxy(typeof exports === "function" ? exports : { ...exports }, { get });
  }
}
