// scripts/bench-web explains this.

import assert from "node:assert/strict";
import { access, readFile } from "node:fs/promises";
import { setTimeout as sleep } from "node:timers/promises";
import { launch, serve, siteFolder, soup, Tessera, waitFor } from "./harness.js";

const [lifeViewerFolder, breederFile] = process.argv.slice(2);
const seconds = 10;
const viewport = { width: 1280, height: 720 };

/**
 * How far LifeViewer gets at its greatest step, with no regard for its frame rate.
 * @param {import("playwright-core").Page} page
 * @param {string} pattern
 */
async function runLifeViewer(page, pattern) {
  const parts = `compatibility allocator alias canvasmenu patterns colours box snapshot hrot life script
    waypoint window random stars parser lvwasm lifeview help keywords keys`.split(/\s+/);
  const host = await serve(lifeViewerFolder, {
    "index.html": `<meta charset="utf-8"><meta name="LifeViewer" content="viewer textarea 60 hide">
      ${parts.map((part) => `<script src="js/${part}.js"></script>`).join("")}
      <div class="viewer"><textarea>${pattern}\n[[ GPS 60 STEP 96 NOTHROTTLE MAXGRIDSIZE 14 ]]</textarea>
      <canvas width="944" height="568"></canvas></div>`,
  });
  await page.goto(host.address);
  await page.waitForFunction("Controller.viewers.length > 0 && WASM.memory && Controller.useWASM");
  await sleep(2000);
  const canvas = page.locator("canvas").first();
  // It first asks whether it may draw at full speed.
  await canvas.click({ position: { x: 472, y: 467 }, delay: 200 });
  await sleep(500);
  await canvas.press("Enter");
  const progress = () => page.evaluate("[Controller.viewers[0][1].engine.counter, performance.now() / 1000]");
  const [first, start] = await progress();
  await sleep(1000 * seconds);
  const [last, end] = await progress();
  host.stop();
  assert.ok(last > first, "LifeViewer did not run");
  return { generations: last, rate: (last - first) / (end - start) };
}

/**
 * Tessera's rate over the same generations, and its frame rate over the same time.
 * @param {import("playwright-core").Page} page
 * @param {string} pattern
 * @param {number} generations
 */
async function runTessera(page, pattern, generations) {
  const host = await serve(siteFolder);
  const tessera = await new Tessera(page).visit(`${host.address}#pattern=o!&generation=0`);
  await tessera.expect("Population", "1");
  await tessera.drop("pattern.rle", pattern);
  await tessera.find("Population", /,/);
  await tessera.drag([(await tessera.find("Speed")).at(0.99)]);
  await tessera.expect("speed", "Max");
  await sleep(2000);
  const frames = async () => (await tessera.read("/tmp/frames")).split("\n").length;
  const [before, start] = [await frames(), Date.now()];
  const elapsed = () => (Date.now() - start) / 1000;
  await page.keyboard.press("Enter");
  await waitFor("LifeViewer's generation", async () => !(Number((await tessera.value("Generation")).replaceAll(",", "")) < generations));
  const rate = generations / elapsed();
  await sleep(1000 * Math.max(seconds - elapsed(), 0));
  const result = { rate, frameRate: ((await frames()) - before) / elapsed(), engine: await tessera.value("engine") };
  host.stop();
  return result;
}

await access(`${lifeViewerFolder}/js/lvwasm.js`);
const browser = await launch();
console.log(`Chromium ${browser.version()}, with SwiftShader: the renderer is software`);
for (const [name, pattern] of [
  ["1024² soup, Life", soup("B3/S23:T1024,1024", 1024)],
  ["1024² soup, B2n3-q/S23-a4i", soup("B2n3-q/S23-a4i:T1024,1024", 1024)],
  ["breeder", await readFile(breederFile, "utf8")],
]) {
  const context = await browser.newContext({ viewport });
  await Tessera.prepare(context);
  const page = await context.newPage();
  const theirs = await runLifeViewer(page, pattern);
  await page.close();
  const ours = await runTessera(await context.newPage(), pattern, theirs.generations);
  await context.close();
  const ratio = ours.rate / theirs.rate;
  const met = ratio >= 3 && ours.frameRate >= 30;
  console.log(
    `${name}, to generation ${theirs.generations}: LifeViewer ${theirs.rate.toFixed(0)}/s, Tessera ${ours.rate.toFixed(0)}/s`,
    `(${ratio.toFixed(1)} times, target 3) at ${ours.frameRate.toFixed(1)} frames a second (target 30), ending on ${ours.engine}`,
    met ? "" : "MISSED",
  );
  if (!met) {
    process.exitCode = 1;
  }
}
await browser.close();
