import { findProgram } from "./tests/support/programs.js";

export default {
  testDir: "tests",
  // Most of a test is spent waiting for flashes. More workers could stall a game, which pauses it.
  fullyParallel: true,
  workers: 2,
  timeout: 180_000,
  expect: { timeout: 20_000 },
  reporter: "list",
  use: {
    locale: "en-GB",
    colorScheme: "dark",
    actionTimeout: 20_000,
    viewport: { width: 880, height: 600 },
    launchOptions: { executablePath: findProgram("CHROMIUM", "chromium") },
  },
};
