// What `xtask/src/web/release.rs` puts before each script of this folder.

declare const RELEASE: {
  /** The folder of the game's own files, which is named after a hash of them. */
  app: string;
  /** Files with their hashes: in the worker all that are kept for offline play, and in the loader the catalogues. */
  files: Record<string, string>;
  /** In the loader, the size of the packed WebAssembly file, which a compressing server does not tell. */
  wasmBytes: number;
  /** In the loader, the `web-` messages, by a language's tag and then by key. */
  messages: Record<string, Record<string, string>>;
  /** In the loader, the light theme's background colour. */
  lightBackground: string;
};
