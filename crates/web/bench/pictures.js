// Has Chromium draw JPEGs with about a photo's detail: node pictures.js FOLDER COUNT WIDTH HEIGHT.

import { chromium } from "@playwright/test";
import { mkdirSync, writeFileSync } from "node:fs";
import { findProgram } from "../tests/support/programs.js";

const [folder, count, ...size] = process.argv.slice(2);
const browser = await chromium.launch({ executablePath: findProgram("CHROMIUM", "chromium") });
const page = await browser.newPage();
mkdirSync(folder, { recursive: true });
for (let number = 0; number < count; number += 1) {
  writeFileSync(`${folder}/${number}.jpg`, await page.evaluate(draw, size), "base64");
}
await browser.close();

/** Coarse noise, enlarged. It takes about two bits to a pixel, as a photo does. */
function draw([width, height]) {
  const canvas = (width, height) => Object.assign(document.createElement("canvas"), { width, height });
  const [noise, picture] = [canvas(width / 8, height / 8), canvas(width, height)];
  const pixels = new ImageData(noise.width, noise.height);
  pixels.data.forEach((_, index, bytes) => (bytes[index] = index % 4 === 3 ? 255 : 256 * Math.random()));
  noise.getContext("2d").putImageData(pixels, 0, 0);
  picture.getContext("2d").drawImage(noise, 0, 0, width, height);
  return picture.toDataURL("image/jpeg", 0.85).split(",")[1];
}
