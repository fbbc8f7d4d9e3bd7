// `cargo xtask web` writes build.js.

/** The size of the WebAssembly file, which a compressing server does not tell. */
export const WASM_BYTES: number;
/** The catalogues' `web-` messages, by language and key. */
export const WORDS: Record<string, Record<string, string>>;
