// Runs the file readers apart from the page. So a large file stalls nothing, and its memory goes with the worker.

import init, { open, readList } from "./files.js";

// Not every server knows the type of a WebAssembly file, so it is not compiled as a stream.
fetch("files_bg.wasm")
  .then((response) => response.arrayBuffer())
  .then((bytes) => init({ module_or_path: bytes }))
  .then(() => postMessage("ready"), () => postMessage(null));

addEventListener("message", ({ data: { name, bytes, isList } }) => {
  const answer = isList ? readList(bytes) : (open(name, bytes) ?? bytes);
  postMessage(answer, typeof answer === "string" ? [] : [answer.buffer]);
});
