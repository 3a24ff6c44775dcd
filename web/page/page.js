// Starts the program, and serves what it asks of the page through src/platform/page.hpp.

import { claimHome, Files } from "./files.js";
import { Keyboard } from "./keyboard.js";
import { element, fail, failed, notify } from "./messages.js";
import { watchPointers } from "./pointers.js";

const canvas = /** @type {HTMLCanvasElement} */ (element("canvas"));
const embedded = new URLSearchParams(location.hash.slice(1)).get("embed") === "1";

/**
 * Threads need headers that few hosts send. The service worker adds them, from the next load on.
 * Gives false if that load has begun.
 */
async function isolate() {
  const reloaded = history.state === "reloaded";
  history.replaceState(null, "");
  try {
    await navigator.serviceWorker.register("service-worker.js");
    await navigator.serviceWorker.ready;
    if (!(navigator.serviceWorker.controller && crossOriginIsolated) && !reloaded) {
      history.replaceState("reloaded", "");
      location.reload();
      return false;
    }
  } catch (error) {
    console.warn("No service worker:", error);
  }
  return true;
}

/** Why the program cannot run here, if it cannot. */
function obstacle() {
  const context = globalThis.OffscreenCanvas && new OffscreenCanvas(1, 1).getContext("webgl2");
  if (!context) {
    return "Tessera needs WebGL 2, which this browser lacks or has switched off. Try another browser, or switch on its hardware acceleration.";
  }
  context.getExtension("WEBGL_lose_context")?.loseContext();
  if (crossOriginIsolated) {
    return null;
  }
  if (!isSecureContext) {
    return "Browsers run Tessera only from an address that starts with https, or from localhost.";
  }
  return window.top !== window
    ? "This browser cannot run Tessera inside another page. “Open in Tessera” gives it a tab of its own."
    : "Tessera cannot start while this browser forbids the site to store anything. Allow its cookies and site data, or leave the private window.";
}

async function compileWithProgress() {
  const response = await fetch("tessera.wasm");
  if (!response.ok || !response.body) {
    throw new Error(`tessera.wasm did not arrive (status ${response.status})`);
  }
  const progress = /** @type {HTMLProgressElement} */ (element("progress"));
  const counter = new TransformStream({
    transform(chunk, output) {
      progress.value += chunk.length;
      output.enqueue(chunk);
    },
  });
  const headers = { "Content-Type": "application/wasm" };
  return WebAssembly.compileStreaming(new Response(response.body.pipeThrough(counter), { headers }));
}

/** The address's link. It is taken off the address, or each reload would open it again. */
function takeLink() {
  const link = location.hash;
  if (!embedded) {
    history.replaceState(null, "", location.pathname + location.search);
  }
  return link;
}

/**
 * Sends the canvas's size and circumstances, now and whenever they change.
 * @param {Send} send
 */
function watchView(send) {
  const touch = matchMedia("(pointer: coarse)");
  /** @type {ResizeObserverSize | undefined} */
  let exact;
  const sendView = () => {
    const { width, height } = canvas.getBoundingClientRect();
    // Only the browser knows which way it rounds, but not every browser tells.
    /** @type {(css: number, told?: number) => number} */
    const pixels = (css, told = 0) =>
      Math.abs(told - css * devicePixelRatio) <= 1 ? told : Math.round(css * devicePixelRatio);
    send({
      kind: "view",
      size: [pixels(width, exact?.inlineSize), pixels(height, exact?.blockSize)],
      scale: devicePixelRatio,
      visible: !document.hidden,
      fullScreen: Boolean(document.fullscreenElement),
      touch: touch.matches,
      embedded,
    });
  };
  const watchRatio = () => {
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", watchRatio, { once: true });
    sendView();
  };
  new ResizeObserver(([entry]) => {
    exact = entry.devicePixelContentBoxSize?.[0];
    sendView();
  }).observe(canvas);
  touch.onchange = document.onvisibilitychange = document.onfullscreenchange = sendView;
  watchRatio();
}

/** @param {unknown} reason */
function stop(reason) {
  const cause = reason instanceof RangeError ? "there is no memory left" : reason instanceof Error ? reason.message : reason;
  fail(`Tessera has stopped: ${cause}. ${embedded ? "" : "Your work is kept; reload to go on."}`);
}

/**
 * What the program can ask for. Each takes text, and may give text.
 * @param {Program} program
 * @param {Files} files
 * @returns {Record<string, (text: string) => unknown>}
 */
function servicesFor(program, files) {
  let listening = false;
  /** @type {Send} */
  const send = (event) => {
    if (listening) {
      withText(program, JSON.stringify(event), program._tessera_event);
    }
  };
  const keyboard = new Keyboard(send, embedded);
  watchPointers(canvas, send);
  canvas.onpointerup = () => keyboard.focus();
  window.onhashchange = () => send({ kind: "link", address: takeLink() });
  document.ondragover = (event) => event.preventDefault();
  document.ondrop = async (event) => {
    event.preventDefault();
    for (const path of await files.takeIn([...(event.dataTransfer?.files ?? [])])) {
      send({ kind: "drop", path });
    }
  };
  return {
    listen() {
      listening = true;
      watchView(send);
    },
    stopListening: () => (listening = false),
    started() {
      element("cover").hidden = !failed();
      if (!embedded) {
        keyboard.focus();
      }
    },
    fail: stop,
    notify,
    takeLink,
    setTitle: (text) => (document.title = text),
    setStatus: (text) => (element("status").textContent = text),
    setCursor: (name) => (canvas.style.cursor = name),
    enterFullScreen: () => document.documentElement.requestFullscreen(),
    leaveFullScreen: () => document.fullscreenElement && document.exitFullscreen(),
    startTyping: () => keyboard.setTyping(true),
    stopTyping: () => keyboard.setTyping(false),
    readClipboard: () => keyboard.pasted ?? navigator.clipboard.readText(),
    writeClipboard(text) {
      keyboard.pasted = text;
      return navigator.clipboard.writeText(text);
    },
    chooseFile: (accept) => files.choose({ accept }),
    chooseFolder: () => files.choose({ wholeFolder: true }),
    downloadFolder: () => files.downloadFolder(),
    wrote: (path) => files.wrote(path),
  };
}

/**
 * Calls the program with a string in its own memory.
 * @param {Program} program
 * @param {string} text
 * @param {(address: number) => void} call
 */
function withText(program, text, call) {
  const address = program.stringToNewUTF8(text);
  call(address);
  program._free(address);
}

async function start() {
  const [{ default: createProgram }, compiled, home] = await Promise.all([
    import("./tessera.js"),
    compileWithProgress(),
    embedded ? undefined : claimHome(),
  ]);
  const environment = { HOME: home ?? "/tmp", TESSERA_SITE: location.href.split("#")[0] };
  const program = await createProgram({
    canvas,
    noInitialRun: true,
    onAbort: stop,
    instantiateWasm(imports, use) {
      WebAssembly.instantiate(compiled, imports).then((instance) => use(instance, compiled), stop);
    },
    preRun: [({ ENV }) => Object.assign(ENV, environment, window.tesseraEnvironment)],
  });
  const files = new Files(program, environment.HOME);
  if (home) {
    await files.restore();
  }
  const services = servicesFor(program, files);
  program.serve = async (service, text, answer) => {
    /** @type {unknown} */
    let result;
    try {
      result = await services[service](text);
    } catch (error) {
      notify(`The browser refused that. ${error instanceof Error ? error.message : error}`);
    }
    withText(program, typeof result === "string" ? result : "", (address) => program._tessera_answer(answer, address));
  };
  window.tessera = program;
  program.callMain();
}

if (embedded) {
  const parts = new URLSearchParams(location.hash.slice(1));
  parts.delete("embed");
  element("elsewhere").setAttribute("href", `#${parts}`);
  element("elsewhere").hidden = false;
}
window.onerror = (message, _source, _line, _column, error) => stop(error ?? message);
if (await isolate()) {
  const sentence = obstacle();
  sentence ? fail(sentence) : await start().catch(stop);
}
