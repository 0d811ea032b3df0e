import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";

/** Bundles a program that imports the built package in `root`, as an app's bundler would. */
export function bundle(root, contents, minify = false) {
  const { outputFiles } = buildSync({ stdin: { contents, resolveDir: root }, bundle: true, minify, write: false });
  return outputFiles[0].text;
}

/** The kilobytes, minified and gzipped, that one built-in player adds to an app, with all that it takes to ask it. */
export function kilobytesWith(root, name) {
  const program = `import { createPlayer, createRng, createView } from "uno-arena";
    import { ${name} } from "uno-arena/players";
    console.log(createPlayer, createRng, createView, ${name});`;
  return gzipSync(bundle(root, program, true), { level: 9 }).length / 1000;
}
