// Joins the page's scripts and style sheets, for `cargo xtask web`: node bundle.js GLUE OUT [--minify]

import { build } from "esbuild";
import { resolve } from "node:path";

const [glue, outdir, flag] = process.argv.slice(2);
/** The glue that wasm-bindgen writes and our own scripts import each other as neighbours. */
const NEIGHBOURS = {
  "./afterglow.js": resolve(glue, "afterglow.js"),
  "./files.js": resolve(glue, "files.js"),
  "./host.js": resolve("page/app/host.js"),
  "./readers.js": resolve("page/app/readers.js"),
};

await build({
  entryPoints: ["page/app/main.js", "page/app/files-worker.js", "page/loader.js", "page/mend-link.js", "page/worker.js", "page/style/all.css"],
  entryNames: "[name]",
  outdir,
  bundle: true,
  minify: flag === "--minify",
  format: "esm",
  target: ["chrome109", "firefox109", "safari16"],
  external: ["*.woff2"],
  logLevel: "error",
  plugins: [{
    name: "neighbours",
    setup: (bundler) => bundler.onResolve({ filter: /\.js$/ }, ({ path }) => ({ path: NEIGHBOURS[path] })),
  }],
});
