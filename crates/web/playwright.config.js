import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const onPath = (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, "chromium"));

export default {
  testDir: "tests",
  // Flashes are watched in real time, so tests must not compete for the processor.
  workers: 1,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: "list",
  use: {
    locale: "en-GB",
    actionTimeout: 20_000,
    viewport: { width: 880, height: 600 },
    launchOptions: {
      executablePath: process.env.CHROMIUM ?? onPath.find(existsSync),
      args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"],
    },
  },
};
