import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { builtPath } from "../../io/package.js";
import { remembered } from "../remembered.js";
import { type Bundle, bundle } from "./bundle.js";
import { type CommonJs, compileCommonJs } from "./commonjs.js";
import { resolveImport, resolveRequire } from "./resolve.js";

type CompiledBundle = Pick<Bundle, "files"> & { run(copy: object): unknown };

let bundles = 0;

/** The code behind one file of a user's, compiled once. Its copies share the functions, so V8 optimises them once. */
export class CompiledCode {
  /** The path of each module so far. */
  readonly files = new Set<string>();
  /** The namespaces of Node's modules and of uno-arena, as far as bundles import them. */
  readonly shared = new Map<string, object>();
  private readonly commonJs = new Map<string, CommonJs | undefined>();
  private readonly imported = new Map<string, Promise<CompiledBundle>>();
  private readonly required = new Map<string, CompiledBundle>();
  private readonly paths = new Map<string, string>();

  commonJsAt(path: string): CommonJs | undefined {
    this.files.add(path);
    return remembered(this.commonJs, path, () => compileCommonJs(path));
  }

  /** An id is a path, which may be followed by a query. */
  isSupplied(id: string, evaluated: readonly string[]): boolean {
    return evaluated.includes(id) || (existsSync(id) && this.commonJsAt(id) !== undefined);
  }

  bundleToImport(entry: string, evaluated: readonly string[]): Promise<CompiledBundle> {
    return remembered(this.imported, [entry, ...evaluated].join("\0"), async () => {
      const bundled = await bundle(entry, (id) => this.isSupplied(id, evaluated));
      for (const id of bundled.shared) this.shared.set(id, await import(id));
      return this.compile(bundled, "async function");
    });
  }

  bundleToRequire(entry: string, evaluated: readonly string[]): CompiledBundle {
    return remembered(this.required, [entry, ...evaluated].join("\0"), () => {
      const options = { input: JSON.stringify({ entry, evaluated }), maxBuffer: Number.POSITIVE_INFINITY };
      const answer = execFileSync(process.execPath, [builtPath("src/bots/files/bundle-main.js")], options);
      const bundled: Bundle | { error: string } = JSON.parse(answer.toString());
      if ("error" in bundled) throw new Error(bundled.error);
      return this.compile(bundled, "function");
    });
  }

  resolveImport(specifier: string, parent: string): string {
    return remembered(this.paths, `import\0${specifier}\0${parent}`, () => resolveImport(specifier, parent));
  }

  resolveRequire(specifier: string, parent: string): string {
    return remembered(this.paths, `require\0${specifier}\0${parent}`, () => resolveRequire(specifier, parent));
  }

  /** Node applies the source map of evaluated code to its stack traces. */
  private compile({ code, files }: Bundle, keyword: string): CompiledBundle {
    for (const file of files) this.files.add(file);
    process.setSourceMapsEnabled(true);
    // biome-ignore lint/security/noGlobalEval: running the user's code is the point
    const run = globalThis.eval(`(${keyword} ($copy) { "use strict"; ${code}})\n//# sourceURL=bundle-${bundles++}`);
    return { files, run };
  }
}
