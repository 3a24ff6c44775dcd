// Serves the site, and drives it in Chromium through the widget map of src/ui/widgets.

import { execSync } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {{ x: number, y: number }} Place */

export const siteFolder = process.env.TESSERA_SITE_FOLDER ?? fileURLToPath(new URL("../../build-web/site", import.meta.url));
const patience = Number(process.env.TESSERA_PATIENCE ?? 120) * 1000;

const options = {
  executablePath: process.env.CHROMIUM ?? execSync("command -v chromium || command -v chromium-browser").toString().trim(),
  // As on a computer with no GPU: SwiftShader draws WebGL, and Chromium's own software the page.
  args: ["--use-angle=swiftshader-webgl", "--enable-unsafe-swiftshader", "--disable-quic", "--disable-sync"],
};
export const launch = () => chromium.launch(options);

/** An ordinary window. Playwright's own list of disabled features takes away the storage of other sites' frames. */
export const launchWithProfile = () =>
  chromium.launchPersistentContext("", { ...options, args: [...options.args, "--disable-features=MediaRouter,OptimizationHints"] });

/**
 * Serves a folder, from a subfolder of the address, with no header but the type.
 * @param {string} folder
 * @param {Record<string, string>} pages Further files, by name.
 */
export async function serve(folder, pages = {}) {
  /** @type {Record<string, string>} */
  const types = { ".html": "text/html", ".js": "text/javascript", ".svg": "image/svg+xml" };
  const server = createServer(async (request, response) => {
    const name = new URL(request.url ?? "", "http://localhost").pathname.replace("/some/folder/", "") || "index.html";
    const contents = pages[name] ?? (await readFile(`${folder}/${name}`).catch(() => undefined));
    response.writeHead(contents ? 200 : 404, { "Content-Type": types[extname(name)] ?? "application/octet-stream" });
    response.end(contents);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  const stop = () => {
    server.close();
    server.closeAllConnections();
  };
  return { address: `http://127.0.0.1:${port}/some/folder/`, stop };
}

/**
 * @template Found
 * @param {string} what
 * @param {() => Promise<Found>} look
 */
export async function waitFor(what, look, limit = patience) {
  for (const end = Date.now() + limit; Date.now() < end; await sleep(50)) {
    const found = await look();
    if (found) {
      return found;
    }
  }
  throw new Error(`waited in vain for ${what}`);
}

/**
 * The RLE of a square that is about a third full, and always the same.
 * @param {string} rule
 * @param {number} side
 */
export function soup(rule, side, states = 2) {
  let seed = 1;
  const below = (/** @type {number} */ limit) => (seed = (seed * 48271) % 0x7fffffff) % limit;
  const letters = states > 2 ? ".ABCDEFGHIJKLMNOPQRSTUVWX" : "bo";
  const cell = () => letters[below(100) < 35 ? 1 + below(states - 1) : 0];
  const rows = Array.from({ length: side }, () => Array.from({ length: side }, cell).join(""));
  return `x = ${side}, y = ${side}, rule = ${rule}\n${rows.join("$\n")}!`;
}

/** Tessera in a page, or in one of its frames. Places are in CSS pixels of that frame. */
export class Tessera {
  /**
   * @param {Page} page
   * @param {boolean} byTouch
   */
  constructor(page, byTouch = false) {
    this.page = page;
    this.frame = page.mainFrame();
    this.byTouch = byTouch;
  }

  /** @param {import("playwright-core").BrowserContext} context */
  static async prepare(context) {
    context.setDefaultTimeout(patience);
    await context.addInitScript(() => {
      window.tesseraEnvironment = { TESSERA_WIDGET_MAP: "/tmp/widgets", TESSERA_FRAME_LOG: "/tmp/frames" };
    });
  }

  /** @param {string} address */
  async visit(address) {
    await this.page.goto(address, { waitUntil: "commit" });
    return this.started();
  }

  async reload() {
    await this.page.reload({ waitUntil: "commit" });
    return this.started();
  }

  async started() {
    await this.frame.locator("#cover[hidden], #reload:not([hidden])").first().waitFor({ state: "attached" });
    await this.find("settled after");
    return this;
  }

  /** @param {string} path */
  read(path) {
    return this.frame.evaluate((file) => {
      if (!document.getElementById("reload")?.hidden) {
        throw new Error(document.getElementById("failure")?.textContent ?? "");
      }
      const { FS } = window.tessera;
      return FS.analyzePath(file).exists ? new TextDecoder().decode(FS.readFile(file)) : "";
    }, path);
  }

  async widgets() {
    const ratio = await this.frame.evaluate(() => devicePixelRatio);
    return (await this.read("/tmp/widgets")).split("\n").map((line) => {
      const [name, value, ...box] = line.split("\t");
      const [left, top, right, bottom, , clippedAt] = box.map((pixels) => Number(pixels) / ratio);
      /** @type {(across?: number, down?: number) => Place} */
      const at = (across = 0.5, down = 0.5) => ({ x: left + across * (right - left), y: top + down * (bottom - top) });
      return { name, value, left, top, right, bottom, clippedAt, at };
    });
  }

  /** @param {string} name */
  find(name, wanted = /^/) {
    return waitFor(`${name} to match ${wanted}`, async () =>
      (await this.widgets()).findLast((widget) => widget.name === name && wanted.test(widget.value)),
    );
  }

  /** @param {string} name */
  async value(name) {
    return (await this.find(name)).value;
  }

  /**
   * @param {string} name
   * @param {string} value
   */
  expect(name, value) {
    return waitFor(`${name} to be ${value}`, async () => (await this.value(name)) === value);
  }

  /** @param {string} text */
  expectStatus(text) {
    return waitFor(`the status "${text}"`, async () => (await this.frame.getByRole("status").textContent()) === text);
  }

  /**
   * Does something that ends in letting go of a key or button, and waits until that has been drawn.
   * @param {() => Promise<unknown>} act
   */
  async #handled(act, releases = 1) {
    const before = Number(await this.value("settled after"));
    await act();
    await waitFor("the input to be handled", async () => Number(await this.value("settled after")) >= before + releases);
  }

  /** @param {string} keys Such as "Control+z Space". */
  async press(keys) {
    for (const key of keys.split(" ")) {
      await this.#handled(() => this.page.keyboard.press(key), key.split("+").length);
    }
  }

  /** @param {string} name */
  async click(name) {
    // A dialog takes some frames to find its size and its place.
    const look = () => this.find(name, /^(?!disabled)/);
    const place = await waitFor(`${name} to be in view and at rest`, async () => {
      const [before, now] = [await look(), await sleep(300).then(look)];
      return now.top === before.top && now.at().y < now.clippedAt ? now.at() : undefined;
    });
    await this.drag([place]);
  }

  /**
   * Scrolls down to a widget.
   * @param {string} name
   */
  reveal(name) {
    return waitFor(`${name} to come into view`, async () => {
      const { at, bottom, clippedAt } = await this.find(name);
      if (bottom > clippedAt) {
        await this.page.mouse.move(at().x, clippedAt - 4);
        await this.#handled(() => this.page.mouse.wheel(0, 200));
      }
      return bottom <= clippedAt;
    });
  }

  /** @param {Place[]} path One place is a click or a tap. */
  drag(path) {
    return this.#handled(async () => {
      if (this.byTouch) {
        return this.touch(path.map((place) => [place]));
      }
      await this.page.mouse.move(path[0].x, path[0].y);
      await this.page.mouse.down();
      for (const { x, y } of path.slice(1)) {
        await this.page.mouse.move(x, y);
      }
      await this.page.mouse.up();
    });
  }

  /** @param {Place[][]} moments Where the fingers are, from landing to lifting. */
  async touch(moments) {
    const session = await this.page.context().newCDPSession(this.page);
    // However slow the machine, the gesture is a quick one.
    const timestamp = Date.now() / 1000;
    for (const [index, touchPoints] of moments.entries()) {
      await session.send("Input.dispatchTouchEvent", { type: index === 0 ? "touchStart" : "touchMove", touchPoints, timestamp });
    }
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp });
    await session.detach();
  }

  /**
   * The middle of a cell, once the view is at rest.
   * @param {number} x
   * @param {number} y
   */
  async cell(x, y) {
    await this.expect("busy", "no");
    return (await this.find("origin", /still/)).at(x + 0.5, y + 0.5);
  }

  /** @param {string} words */
  async command(words) {
    await this.press("Control+k");
    await this.expect("typing", "yes");
    await this.page.keyboard.insertText(words);
    await this.expect("Command", words);
    await this.press("Enter");
  }

  /**
   * @param {string} name
   * @param {string} text
   */
  async drop(name, text) {
    await this.frame.evaluate(([fileName, contents]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([contents], fileName));
      document.dispatchEvent(new DragEvent("drop", { dataTransfer }));
    }, [name, text]);
  }

  /**
   * Red, green and blue.
   * @param {Place} place
   */
  async colourAt({ x, y }) {
    const png = await this.page.screenshot({ clip: { x: Math.floor(x), y: Math.floor(y), width: 1, height: 1 }, scale: "css" });
    return this.page.evaluate(async (bytes) => {
      const context = /** @type {OffscreenCanvasRenderingContext2D} */ (new OffscreenCanvas(1, 1).getContext("2d"));
      context.drawImage(await createImageBitmap(new Blob([new Uint8Array(bytes)])), 0, 0);
      return [...context.getImageData(0, 0, 1, 1).data.subarray(0, 3)];
    }, [...png]);
  }

  /** Keeps a picture in the folder that TESSERA_SCREENSHOTS names, if any. */
  async shoot(name = "") {
    if (process.env.TESSERA_SCREENSHOTS) {
      // A card that has just been measured shows in the next frame.
      await this.page.waitForTimeout(500);
      await this.page.screenshot({ path: `${process.env.TESSERA_SCREENSHOTS}/${name}.png`, scale: "css" });
    }
  }
}
