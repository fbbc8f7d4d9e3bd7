import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The program that this variable names, or else the first of these that is on the path. */
export function findProgram(variable, ...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return process.env[variable] ?? names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}
