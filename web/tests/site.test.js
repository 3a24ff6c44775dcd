import assert from "node:assert/strict";
import { readdir, readFile } from "node:fs/promises";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { launch, launchWithProfile, serve, siteFolder, soup, Tessera, waitFor } from "./harness.js";

const glider = "x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!";
const rPentomino = "x = 3, y = 3, rule = B3/S23\nb2o$2o$bo!";
const desktop = { viewport: { width: 1280, height: 720 } };
const phone = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };

const browser = await launch();
after(() => browser.close());

/** @param {Record<string, string>} parts */
const link = (parts) => `#${new URLSearchParams(parts)}`;

/**
 * A visitor with an empty browser, and a host. Both go when the test ends.
 * @param {import("node:test").TestContext} running
 * @param {import("playwright-core").BrowserContextOptions} device
 */
async function arrive(running, device = desktop) {
  const host = await serve(siteFolder);
  const context = await browser.newContext({ ...device, permissions: ["clipboard-read", "clipboard-write"] });
  /** @type {string[]} */
  const faults = [];
  context.on("request", (request) => /^(blob:)?http:\/\/(127\.0\.0\.1|localhost):/.test(request.url()) || faults.push(request.url()));
  context.on("console", (message) => /INVALID_|GL ERROR/.test(message.text()) && faults.push(message.text()));
  running.after(async () => {
    await context.close();
    host.stop();
    assert.deepEqual(faults, []);
  });
  await Tessera.prepare(context);
  const newTab = async () => new Tessera(await context.newPage(), device.hasTouch);
  const open = async (fragment = "") => (await newTab()).visit(host.address + fragment);
  return { host, context, newTab, open };
}

/**
 * Waits until the database has stopped changing, or has changed three times, as under a game's clock.
 * @param {Tessera} tessera
 */
async function stored(tessera) {
  const stamps = () =>
    tessera.page.evaluate(async () => {
      /** @type {(request: IDBRequest) => Promise<any>} */
      const result = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const database = await result(indexedDB.open(window.tessera.ENV.HOME));
      const files = await result(database.transaction("files").objectStore("files").getAll());
      database.close();
      return JSON.stringify(files.map((/** @type {{ time: number }} */ file) => file.time));
    });
  let changes = 0;
  await waitFor("the work to be stored", async () => (await stamps()) === (await sleep(5000).then(stamps)) || ++changes > 2);
}

/**
 * @param {Tessera} tessera
 * @param {() => Promise<unknown>} act
 */
async function downloaded(tessera, act) {
  const [download] = await Promise.all([tessera.page.waitForEvent("download"), act()]);
  return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) };
}

test("the site is at most 4 MB gzipped", async () => {
  let bytes = 0;
  for (const name of await readdir(siteFolder)) {
    bytes += gzipSync(await readFile(`${siteFolder}/${name}`)).length;
  }
  assert.ok(bytes <= 4_000_000, `it is ${bytes} bytes`);
});

test("paint, step, toggle a rule and undo; the work survives a reload, a second tab and the host", async (running) => {
  const { host, open } = await arrive(running);
  const tessera = await open();
  await tessera.find("activity", /generations|Running/);
  await tessera.shoot("desktop-life");
  await tessera.click("New");
  await tessera.expectStatus("generation 0, population 0");
  await tessera.drag([await tessera.cell(-2, 0), await tessera.cell(2, 0)]);
  await tessera.expectStatus("generation 0, population 5");
  await tessera.click("Step");
  await tessera.expectStatus("generation 1, population 9");
  await tessera.click("Rule");
  await tessera.click("Birth 6");
  await tessera.expect("rule", "B36/S23");
  await tessera.press("Control+z");
  await tessera.expect("rule", "B3/S23");

  const second = await open(link({ pattern: glider, generation: "4" }));
  await second.expectStatus("generation 4, population 5");
  await second.page.getByText("this tab keeps its own work").waitFor();
  await stored(second);
  await second.page.close();
  await tessera.reload();
  await tessera.expectStatus("generation 1, population 9");
  await tessera.page.close();

  host.stop();
  await (await open()).expectStatus("generation 1, population 9");
});

test("files are opened, dropped and downloaded, and the clipboard is the real one", async (running) => {
  const tessera = await (await arrive(running)).open(link({ pattern: "o!", generation: "0" }));
  const { page } = tessera;
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), tessera.click("Open")]);
  await chooser.setFiles({ name: "gläser.rle", mimeType: "text/plain", buffer: Buffer.from(glider) });
  await tessera.expectStatus("generation 0, population 5");

  await tessera.press("Control+Shift+s");
  await tessera.shoot("desktop-save");
  const saved = await downloaded(tessera, () => tessera.click("Accept"));
  assert.equal(saved.name, "gläser.rle");
  assert.match(saved.bytes.toString(), /^bo\$2bo\$3o!$/m);
  await tessera.click("Export");
  await tessera.click("Save the export");
  const picture = await downloaded(tessera, () => tessera.click("Accept"));
  assert.equal(picture.bytes.toString("latin1", 1, 4), "PNG");

  await tessera.drop("block.cells", "OO\nOO\n");
  await tessera.expectStatus("generation 0, population 4");
  await tessera.press("Control+a Control+c");
  await waitFor("the block to be copied", async () => (await page.evaluate(() => navigator.clipboard.readText())).includes("2o$2o!"));
  await page.evaluate(() => navigator.clipboard.writeText("7o!"));
  await tessera.press("Control+Shift+v");
  await tessera.expectStatus("generation 0, population 7");
});

test("a link opens its world beside the visitor's, and Copy link gives one that does", async (running) => {
  const { host, open } = await arrive(running);
  const tessera = await open(link({ pattern: rPentomino, generation: "1103" }));
  await tessera.expectStatus("generation 1103, population 116");
  await tessera.command("Copy link");
  await tessera.find("notice", /Copied/);
  const copied = await tessera.page.evaluate(() => navigator.clipboard.readText());
  assert.ok(copied.startsWith(`${host.address}#z=`), copied);
  await tessera.page.goto(host.address + link({ pattern: glider, rule: "B36/S23", generation: "8" }));
  await tessera.expectStatus("generation 8, population 5");
  await tessera.expect("rule", "B36/S23");
  await tessera.page.goto(`${host.address}#z=broken`);
  await tessera.find("notice", /link/);
  await tessera.page.close();
  await (await open(copied.slice(host.address.length))).expect("Population", "116");
});

test("an embed runs in another site's page, and stores nothing", async (running) => {
  const { host, newTab } = await arrive(running);
  const source = host.address + link({ pattern: glider, generation: "4", embed: "1" });
  const other = await serve(siteFolder, {
    "lesson.html": `<body style="margin: 0"><iframe src="${source}" width="480" height="360" style="border: 0"></iframe>`,
  });
  running.after(other.stop);
  const lesson = `${other.address.replace("127.0.0.1", "localhost")}lesson.html`;
  const { page: noStorage } = await newTab();
  await noStorage.goto(lesson);
  await noStorage.frameLocator("iframe").getByText("gives it a tab of its own").waitFor();

  const ordinary = await launchWithProfile();
  running.after(() => ordinary.close());
  await Tessera.prepare(ordinary);
  const tessera = new Tessera(await ordinary.newPage());
  await tessera.page.goto(lesson);
  tessera.frame = tessera.page.frames()[1];
  await tessera.started();
  await tessera.expectStatus("generation 4, population 5");
  await tessera.click("Step");
  await tessera.expectStatus("generation 5, population 5");
  await tessera.shoot("embed");
  assert.ok(!(await tessera.widgets()).some(({ name }) => name === "Save"));
  assert.deepEqual(await tessera.frame.evaluate(() => indexedDB.databases()), []);
});

test("both games are played, and survive a reload", async (running) => {
  const { host, open } = await arrive(running);
  const tessera = await open(link({ game: "2048", deal: "2 2 0 0 0 0 0 0 0 0 0 0 0 0 0 0" }));
  await tessera.find("board", /^2 2 0/);
  await tessera.press("ArrowLeft");
  await tessera.expect("Score", "4");
  await tessera.shoot("desktop-2048");
  await tessera.page.goto(host.address + link({ game: "slide", deal: "3x3 strict 1 0 2 3 4 0 5 6 7" }));
  await tessera.expect("board", "1 0 2 3 4 0 5 6 7");
  await tessera.click("board");
  await tessera.expect("board", "1 4 2 3 0 0 5 6 7");
  await tessera.shoot("desktop-slide");
  await tessera.click("2048");
  await stored(tessera);
  await tessera.reload();
  await tessera.expect("Score", "4");
  await tessera.click("Slide");
  await tessera.expect("board", "1 4 2 3 0 0 5 6 7");
});

test("a phone paints, pinches, pans, scrolls, swipes and slides", async (running) => {
  const { host, open } = await arrive(running, phone);
  const tessera = await open(link({ pattern: "#CXRLE Pos=0,0\nx = 1, y = 1\no!", generation: "0" }));
  const fitsFinger = async (/** @type {string} */ name) => {
    const { left, top, right, bottom } = await tessera.find(name);
    assert.ok(right - left >= 40 && bottom - top >= 40 && right <= 390, `${name} is no place for a finger`);
  };
  await tessera.expectStatus("generation 0, population 1");
  await tessera.drag([await tessera.cell(-2, 2), await tessera.cell(2, 2)]);
  await tessera.drag([await tessera.cell(4, 4)]);
  await tessera.expectStatus("generation 0, population 7");
  for (const name of ["Life", "Undo", "Help", "Run", "Step", "Brush", "Brush size", "Fill at random", "Clear the grid", "Side panel"]) {
    await fitsFinger(name);
  }

  const { x, y } = await tessera.cell(0, 0);
  await tessera.touch([[{ x: x - 30, y }, { x: x + 30, y }], [{ x: x - 60, y }, { x: x + 60, y }]]);
  await tessera.expect("zoom", "56:1");
  const before = await tessera.cell(0, 0);
  await tessera.touch([0, 10, 20, 30, 40].map((down) => [{ x: x - 60, y: y + down }, { x: x + 60, y: y + down }]));
  await waitFor("the view to move", async () => Math.abs((await tessera.cell(0, 0)).y - before.y - 40) < 4);
  await tessera.expectStatus("generation 0, population 7");
  await tessera.shoot("phone-life");

  await tessera.click("Other tools");
  await tessera.click("Line");
  await tessera.drag([await tessera.cell(-1, -2), await tessera.cell(1, -2)]);
  await tessera.expectStatus("generation 0, population 10");
  await tessera.click("Select");
  await tessera.drag([await tessera.cell(-1, -2), await tessera.cell(1, 0)]);
  await fitsFinger("Deselect");
  await tessera.shoot("phone-selection");
  await tessera.click("Use as a stamp");
  await fitsFinger("Put the stamp away");
  await tessera.shoot("phone-stamp");
  await tessera.click("Put the stamp away");

  await tessera.click("Side panel");
  await tessera.click("Rule");
  await tessera.shoot("phone-sheet");
  const button = await tessera.find("Random rule");
  await tessera.drag([button.at(), button.at(0.5, -1)]);
  await waitFor("the sheet to scroll", async () => (await tessera.find("Random rule")).top < button.top - 20);
  await tessera.expect("world", "B3/S23");

  await tessera.page.goto(host.address + link({ game: "2048", deal: "2 2 0 0 0 0 0 0 0 0 0 0 0 0 0 0" }));
  const board = await tessera.find("board", /^2 2 0/);
  await tessera.drag([board.at(0.8), board.at(0.2)]);
  await tessera.expect("Score", "4");
  await tessera.shoot("phone-2048");
  await tessera.page.goto(host.address + link({ game: "slide", deal: "3x3 strict 1 0 2 3 4 0 5 6 7" }));
  const puzzle = await tessera.find("board", /^1 0 2 3 4/);
  await tessera.drag([puzzle.at(), puzzle.at(0.85)]);
  await tessera.expect("board", "1 0 2 3 0 4 5 6 7");
  await tessera.shoot("phone-slide");
});

test("the shader steps Classic 50x50 as the reference does", async (running) => {
  const tessera = await (await arrive(running)).open(link({ pattern: rPentomino, generation: "0" }));
  await tessera.click("Grid");
  await tessera.click("Classic 50x50");
  await tessera.expect("engine", "fragment");
  await tessera.press("Space Space Space");
  await tessera.expectStatus("generation 3, population 9");
  await tessera.expect("comparison", "Equals the reference");
});

test("the shader matches the reference in every family", async (running) => {
  /** @type {[string, number][]} Each rule, with its number of states. */
  const families = [
    ["B3/S23:T24,24", 2],
    ["B2n3-q/S23-a4i:K24*,24", 2],
    ["B2/S34H:P24,24", 2],
    ["B0123478/S01234678", 2],
    ["B3/S23|B36/S125", 2],
    ["345/2/4", 4],
    ["R2,C0,M1,S7..12,B8..10,NM", 2],
    ["W110", 2],
    ["Critters", 2],
    ["B456/S45L", 2],
    ["LifeHistory", 5],
    ["WireWorld", 4],
    ["Langtons-Loops", 8],
    ["PCA_10", 16],
  ];
  const { host, open } = await arrive(running, { viewport: { width: 720, height: 600 } });
  const tessera = await open(link({ pattern: glider, generation: "0" }));
  const { page } = tessera;
  await tessera.click("Grid");
  /** @param {string} engine */
  const cellsBy = async (engine) => {
    await tessera.reveal("Step with");
    await tessera.click("Step with");
    await tessera.click(engine);
    const results = [];
    for (const [index, [rule, states]] of families.entries()) {
      // Each has a generation of its own, by which it is known to have arrived.
      const generation = String(3 + index);
      await page.goto(host.address + link({ pattern: soup(rule, 24, states), generation }));
      await tessera.expect("Generation", generation);
      assert.equal(await tessera.value("engine"), engine, rule);
      assert.notEqual(await tessera.value("Population"), "0", rule);
      await page.evaluate(() => navigator.clipboard.writeText(""));
      await tessera.press("Control+a Control+c");
      results.push(await waitFor("the copy", () => page.evaluate(() => navigator.clipboard.readText())));
    }
    return results;
  };
  assert.deepEqual(await cellsBy("fragment"), await cellsBy("reference"));
});

test("the rule explorer steps its sheet of worlds, and hands a rule over", async (running) => {
  const tessera = await (await arrive(running)).open(link({ pattern: "3o!", generation: "0" }));
  await tessera.expectStatus("generation 0, population 3");
  await tessera.click("Explore nearby rules");
  await tessera.expect("Born with 2 too", "Explodes");
  const colourOf = async (/** @type {string} */ name) => String(await tessera.colourAt((await tessera.find(name)).at(0.5, 0.4)));
  const empty = "11,16,32";
  await waitFor("one soup to die and one to live", async () => (await colourOf("Dies with 2")) === empty && (await colourOf("Born with 1 too")) !== empty);
  await tessera.shoot("desktop-explorer");
  await tessera.click("Born with 6 too");
  await tessera.click("Use this rule");
  await tessera.expect("world", "B36/S23");
});

test("a photograph goes on the tiles, and a broken one is named", async (running) => {
  const tessera = await (await arrive(running)).open(link({ game: "slide", deal: "3x3 free 8 6 7 2 5 4 3 0 1" }));
  const { page } = tessera;
  const choose = async (/** @type {string} */ name, /** @type {number[]} */ bytes) => {
    await tessera.click("Tiles");
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), tessera.click("A picture")]);
    await chooser.setFiles({ name, mimeType: "image/jpeg", buffer: Buffer.from(bytes) });
  };
  const black = await page.evaluate(async () => {
    const canvas = new OffscreenCanvas(64, 64);
    canvas.getContext("2d")?.fillRect(0, 0, 64, 64);
    return [...new Uint8Array(await (await canvas.convertToBlob({ type: "image/jpeg" })).arrayBuffer())];
  });
  await choose("cut.jpg", black.slice(0, 100));
  await page.getByText("cut.jpg cannot go on the tiles").waitFor();
  await page.getByText("OK", { exact: true }).click();
  await choose("night.jpg", black);
  await waitFor("a black tile", async () => String(await tessera.colourAt((await tessera.find("board")).at())) === "0,0,0");
});

test("Measure my GPU checks the tuned shaders too", async (running) => {
  const tessera = await (await arrive(running)).open(link({ pattern: glider, generation: "0" }));
  await tessera.command("Measure my GPU");
  await tessera.click("Copy the report");
  await tessera.find("notice", /Copied/);
  const report = await tessera.page.evaluate(() => navigator.clipboard.readText());
  assert.match(report, /software, not a GPU/);
  assert.match(report, /gave exactly the reference engine's cells/);
  assert.doesNotMatch(report, /^fragment.*not run/m);
});

test("Lua runs, raises errors and can be stopped", async (running) => {
  const tessera = await (await arrive(running)).open(link({ pattern: rPentomino, generation: "0" }));
  await tessera.expectStatus("generation 0, population 5");
  await tessera.press("Control+j");
  const run = async (/** @type {string} */ line) => {
    await tessera.expect("console typing", "yes");
    await tessera.page.keyboard.insertText(line);
    await tessera.expect("Lua", line);
    await tessera.press("Enter");
  };
  await run("if not pcall(error) and not pcall(g.setrule, 'B9') then g.run(1103) end");
  await tessera.expectStatus("generation 1103, population 116");
  await run("g.setcell(1 << 40, 0, 1) while true do end");
  await tessera.click("Stop the script");
  await tessera.expectStatus("generation 1103, population 117");
  await tessera.shoot("desktop-lua");
});

test("when the memory runs out, a sentence says so and the work stays", async (running) => {
  const { context, open } = await arrive(running);
  await context.addInitScript(() => {
    const pagesIn96Megabytes = 1536;
    WebAssembly.Memory = new Proxy(WebAssembly.Memory, {
      construct: (Memory, [wanted]) => new Memory({ ...wanted, maximum: pagesIn96Megabytes }),
    });
  });
  const tessera = await open(link({ pattern: glider, generation: "0" }));
  await tessera.expectStatus("generation 0, population 5");
  await tessera.drag([await tessera.cell(8, 8)]);
  await tessera.click("Grid");
  // A shader keeps its cells outside the program's memory.
  await tessera.reveal("Step with");
  await tessera.click("Step with");
  await tessera.click("cpu");
  await tessera.expect("engine", "cpu");
  assert.equal(await tessera.value("4.3 billion"), "disabled");
  await tessera.click("268 million");
  await tessera.find("notice", /not enough memory/);
  await tessera.shoot("desktop-memory");
  await stored(tessera);
  await tessera.reload();
  await tessera.expectStatus("generation 0, population 6");
});

test("without WebGL 2 or storage, a sentence says so", async (running) => {
  const { host, newTab } = await arrive(running);
  const blind = await newTab();
  await blind.page.addInitScript(() => Object.assign(OffscreenCanvas.prototype, { getContext: () => null }));
  await blind.page.goto(host.address, { waitUntil: "commit" });
  await blind.page.getByText("Tessera needs WebGL 2").waitFor();

  const forgetful = await newTab();
  await forgetful.page.addInitScript(() => Object.defineProperty(window, "indexedDB", { value: undefined }));
  await forgetful.visit(host.address + link({ pattern: glider, generation: "4" }));
  await forgetful.page.getByText("no storage").waitFor();
  await forgetful.expectStatus("generation 4, population 5");
});

test("when the context is lost, a sentence says so and the work stays", async (running) => {
  const tessera = await (await arrive(running)).open(link({ pattern: glider, generation: "0" }));
  await tessera.expectStatus("generation 0, population 5");
  await tessera.drag([await tessera.cell(8, 8)]);
  await tessera.expectStatus("generation 0, population 6");
  // Only the thread that draws returns to the browser and clears a canvas.
  for (const worker of tessera.page.workers()) {
    worker
      .evaluate(() => {
        WebGL2RenderingContext.prototype.clear = function () {
          this.getExtension("WEBGL_lose_context")?.loseContext();
        };
      })
      .catch(() => {});
  }
  await tessera.page.mouse.move(300, 300, { steps: 20 });
  await tessera.page.getByText("taken its graphics away").waitFor();
  await stored(tessera);
  await tessera.reload();
  await tessera.expectStatus("generation 0, population 6");
});
