// WebKitGTK by WebDriver, with as much of a Puppeteer page as the players need.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { findProgram } from "./programs.js";

const KEYS = { Tab: "\ue004", Enter: "\ue007" };

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await new Promise((resolve) => server.close(resolve));
  return port;
}

export async function openWebKit() {
  const port = await freePort();
  const driver = spawn(findProgram("WEBKIT_DRIVER", "WebKitWebDriver"), [`--port=${port}`], { stdio: "ignore" });
  let base = `http://127.0.0.1:${port}/`;
  const call = async (path, body, method = "POST") => {
    const response = await fetch(base + path, { method, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  };
  while (!(await call("status", undefined, "GET").catch(() => false))) await sleep(100);
  const { sessionId } = await call("session", { capabilities: {} });
  base += `session/${sessionId}`;
  await call("/window/rect", { width: 880, height: 680 });
  const act = (type, ...actions) => call("/actions", { actions: [{ type, id: type, actions }] });
  return {
    goto: (url) => call("/url", { url }),
    reload: () => call("/refresh", {}),
    evaluate: (ask, argument) => call("/execute/sync", { script: `return (${ask})(arguments[0])`, args: [argument ?? null] }),
    mouse: {
      click: (x, y) => act("pointer", { type: "pointerMove", x, y }, { type: "pointerDown", button: 0 }, { type: "pointerUp", button: 0 }),
    },
    keyboard: { press: (key) => act("key", ...["keyDown", "keyUp"].map((type) => ({ type, value: KEYS[key] ?? key }))) },
    screenshot: async () => Buffer.from(await call("/screenshot", undefined, "GET"), "base64"),
    chooseFile: async (path) => {
      const [picker] = Object.values(await call("/element", { using: "css selector", value: "input[type=file]" }));
      await call(`/element/${picker}/value`, { text: path });
    },
    close: () => call("", undefined, "DELETE").finally(() => driver.kill()),
  };
}
