// Shows the screen that the address names and starts Python, which does everything else.
// The build puts this script in every page, so it can report any download that fails.

const site = JSON.parse(document.getElementById("site").textContent);
const root = new URL(site.root, location.href);
const address = (path) => new URL(path, root).href;
const html = document.documentElement;
const stage = document.getElementById("stage");
const loading = document.getElementById("loading");
const plainFetch = fetch;
const STALL_MS = 15_000;

// What the player does before Python is up, to be done again when it is.
let early = [];
const booting = new AbortController();
function remember(event) {
  const isPress = event.type === "click" || event.key.length === 1 || event.key === "Enter";
  if (!isPress || event.repeat || event.target.closest("a, #loading")) return;
  if (event.key === " " && !event.target.closest("button")) event.preventDefault();
  if (html.dataset.screen === "lobby" || early.length >= 20) return;
  early.push(event);
  loading.style.cssText = `--x: ${event.clientX ?? -99}px; --y: ${event.clientY ?? -99}px`;
  loading.dataset.taps = early.length % 2; // Changing it plays the ripple again.
}

function show(fresh) {
  const folder = location.pathname.slice(root.pathname.length).split("/")[0];
  const name = Object.hasOwn(site.screens, folder) ? folder : site.home;
  if (fresh || html.dataset.screen !== name) {
    stage.replaceChildren(document.getElementById(`screen-${name}`).content.cloneNode(true));
    html.dataset.screen = name;
    document.title = site.screens[name].title;
    document.querySelector("meta[name=theme-color]").content = site.screens[name].colour;
    early = [];
    delete loading.dataset.taps;
  }
  // Relative links would point elsewhere once the address has changed.
  for (const link of document.querySelectorAll("[data-to]")) link.href = address(link.dataset.to);
  load(name).catch(() => {}); // Python asks again, and reports a failure.
  return stage.firstElementChild;
}

function follow(event) {
  const link = event.target.closest("a[href]:not([target], [download])");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
  event.preventDefault();
  history.pushState(null, "", link.href);
  dispatchEvent(new PopStateEvent("popstate"));
}

let watchdog;
function report(status, message) {
  clearTimeout(watchdog);
  if (loading.dataset.status === "failed" || loading.dataset.status === "ready") return;
  loading.dataset.status = status;
  const line = loading.querySelector("p");
  if (line.textContent !== message) line.textContent = message;
}

// The WebAssembly has the network to itself, and all else arrives while it is being linked.
let giveTurn;
const ourTurn = new Promise((resolve) => (giveTurn = resolve));
let received = 0;
function progress(bytes) {
  received += bytes;
  const share = Math.min(received / site.bytes, 1);
  if (share > 0.98) giveTurn();
  loading.querySelector("progress").value = share;
  report("loading", share < 1 ? "Opening the arcade…" : "Nearly there…");
  watchdog = setTimeout(report, STALL_MS, "stalled", "Loading has stalled. Check your connection.");
}

function fail(error) {
  console.error(error);
  if (isRecalled) caches.delete(store); // So that trying again starts afresh.
  report("failed", "The arcade could not load. Check your connection, or try a newer browser.");
}

function checked(response) {
  if (!response.ok) throw new Error(`${response.url} answered ${response.status}`);
  return response;
}
const download = (path) => plainFetch(address(path)).then(checked);

async function count(response) {
  const reader = response.clone().body.getReader();
  for (let chunk; !(chunk = await reader.read()).done; ) progress(chunk.value.length);
}

// A screen's bytecode, if it has any of its own, and the JavaScript library that it needs.
const loads = new Map();
let retries = 0;
function load(name) {
  const { code, library } = site.screens[name];
  if (!loads.has(name)) {
    // Browsers remember a failed import for the life of the page, so a retry needs a new address.
    const parts = ourTurn.then(() => Promise.all([
      code && download(code).then((response) => response.arrayBuffer()),
      library && import(address(library) + (retries ? `?retry=${retries}` : "")),
    ]));
    parts.catch(() => (loads.delete(name), (retries += 1)));
    loads.set(name, parts.then(([code, library]) => ({ code, library })));
  }
  return loads.get(name);
}

// Python's memory, as snapshot.js keeps it. It depends on what this browser's WebAssembly can do.
const store = `${root}#memory`;
const key = address(`memory?${site.version} ${navigator.userAgent}`);
const recall = async () => (await caches.match(key, { cacheName: store }))?.arrayBuffer();
const options = { stdLibURL: address(site.base), lockFileContents: site.lock };
let isRecalled;

async function boot() {
  // Pyodide has no progress hook, asks for these late, and waits for ever if one fails.
  const wasm = document.getElementById("wasm").response.then(checked);
  const base = ourTurn.then(() => download(site.base));
  Promise.all([wasm, base]).catch(fail);
  const memory = await recall().catch(() => {}); // Plain HTTP has no caches.
  isRecalled = Boolean(memory);
  if (isRecalled) giveTurn();
  else wasm.then(count).catch(fail);
  const { instantiateStreaming } = WebAssembly;
  window.fetch = (url) => (String(url) === options.stdLibURL ? base : wasm);
  WebAssembly.instantiateStreaming = (...source) => instantiateStreaming(...source).catch(fail);
  const { loadPyodide } = await import(address(site.pyodide));
  const pyodide = await loadPyodide({ ...options, _loadSnapshot: memory });
  window.fetch = plainFetch;
  WebAssembly.instantiateStreaming = instantiateStreaming;
  return pyodide;
}

async function install() {
  // worker.js keeps this version's files for as long as the lock is held.
  navigator.locks.request(`${root}#${site.version}`, { mode: "shared" }, () => new Promise(() => {}));
  (await navigator.serviceWorker.register(address(site.worker))).waiting?.postMessage("");
  await navigator.serviceWorker.ready;
  if (isRecalled) return;
  const archives = Object.entries(site.screens).flatMap(([name, { code }]) => (code ? [[name, address(code)]] : []));
  const order = { runtime: address(site.pyodide), options, archives, store, key };
  new Worker(address(site.snapshot), { type: "module" }).postMessage(order);
}

function ready() {
  if (booting.signal.aborted) return;
  booting.abort();
  report("ready", "");
  for (const event of early) event.target.dispatchEvent(new event.constructor(event.type, event));
  if (site.worker) install().catch(() => {}); // Where the browser refuses, the games need the server.
}

let motion;
const systemIsCalm = matchMedia("(prefers-reduced-motion: reduce)");
function setMotion(choice) {
  motion = choice;
  html.toggleAttribute("data-calm", choice === "reduced" || (choice !== "full" && systemIsCalm.matches));
}
systemIsCalm.addEventListener("change", () => setMotion(motion));
try {
  motion = JSON.parse(localStorage["lungomare.settings"]).data.motion;
} catch {} // Python reports a save that it cannot read.
setMotion(motion);

for (const kind of ["click", "keydown"]) addEventListener(kind, remember, booting);
loading.querySelector("button").addEventListener("click", () => location.reload());
progress(0);
const python = boot();
show(false);
// This script runs before the other screens' templates have been read.
const isParsed = document.readyState !== "loading";
const parsed = new Promise((resolve) => (isParsed ? resolve() : addEventListener("DOMContentLoaded", resolve))).then(() => {
  const template = document.getElementById(`screen-${html.dataset.screen}`);
  template.content.append(stage.firstElementChild.cloneNode(true));
  addEventListener("click", follow);
  addEventListener("popstate", () => window.lungomare || show(false), booting);
});
Promise.all([python, parsed]).then(([pyodide]) => {
  window.lungomare = { pyodide };
  pyodide.pyimport("lungomare.shell.arcade").start({ ...site, root: root.href, show, load, ready, setMotion });
}).catch(fail);
