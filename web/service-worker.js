// Gives the site's files the headers that threads need, and keeps them for use offline.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

const isolation = {
  "Cross-Origin-Opener-Policy": "same-origin",
  "Cross-Origin-Embedder-Policy": "require-corp",
  "Cross-Origin-Resource-Policy": "cross-origin",
  // This one isolates a frame too, whatever page it is in. Few browsers have it.
  "Document-Isolation-Policy": "isolate-and-require-corp",
};

/**
 * The host's file if the host answers, and else the kept one.
 * @param {FetchEvent} event
 */
async function responseTo(event) {
  const { request } = event;
  const address = new URL(request.url);
  const name = address.origin + address.pathname.replace(/\/index\.html$/, "/");
  const cache = await caches.open("tessera").catch(() => undefined);
  const kept = await cache?.match(name);
  // A thread that starts late must run the script that the page has loaded.
  if (kept && request.destination === "worker") {
    return kept;
  }
  try {
    const fresh = await fetch(request, { cache: "no-cache" });
    if (fresh.ok && cache) {
      event.waitUntil(cache.put(name, fresh.clone()).catch(console.warn));
    }
    return fresh.status >= 500 && kept ? kept : fresh;
  } catch {
    return kept ?? Response.error();
  }
}

/** @param {Response} response */
function isolated(response) {
  if (!response.ok) {
    return response;
  }
  const headers = new Headers(response.headers);
  Object.entries(isolation).forEach(([name, value]) => headers.set(name, value));
  return new Response(response.body, { status: response.status, headers });
}

/** The folder may hold other pages too, which are none of this worker's business. */
const ownFiles = ["", ..."@FILES@".split(" ")].map((name) => new URL(`./${name}`, location.href).pathname);

worker.oninstall = () => worker.skipWaiting();
worker.onfetch = (/** @type {FetchEvent} */ event) => {
  const { origin, pathname } = new URL(event.request.url);
  if (event.request.method === "GET" && origin === location.origin && ownFiles.includes(pathname)) {
    event.respondWith(responseTo(event).then(isolated));
  }
};
