// Shows the screen that the address names and starts Python, which does everything else.
// The build puts this script in every page, so it can report any download that fails.

const site = JSON.parse(document.getElementById("site").textContent);
const root = new URL(site.root, location.href);
const asset = (name) => new URL(site.assets[name], root).href;
const html = document.documentElement;
const stage = document.getElementById("stage");
const loading = document.getElementById("loading");
const STALL_MS = 15_000;

function show(fresh) {
  const folder = location.pathname.slice(root.pathname.length).split("/")[0];
  const name = Object.hasOwn(site.screens, folder) ? folder : "lobby";
  if (fresh || html.dataset.screen !== name) {
    stage.replaceChildren(document.getElementById(`screen-${name}`).content.cloneNode(true));
    html.dataset.screen = name;
    document.title = site.screens[name].title;
    document.querySelector("meta[name=theme-color]").content = site.screens[name].colour;
  }
  // Relative links would point elsewhere once the address has changed.
  for (const link of document.querySelectorAll("a[data-to]")) {
    link.href = new URL(link.dataset.to, root);
  }
  return stage.firstElementChild;
}

addEventListener("click", (event) => {
  const link = event.target.closest("a[data-to]:not([target])");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
  event.preventDefault();
  history.pushState(null, "", link.href);
  dispatchEvent(new PopStateEvent("popstate"));
});

let retries = 0;
async function library(name) {
  // Browsers remember a failed import for the life of the page, so a retry needs a new address.
  return import(asset(name) + (retries ? `?retry=${retries}` : "")).catch((error) => {
    retries += 1;
    throw error;
  });
}

let watchdog;
function report(status, message) {
  clearTimeout(watchdog);
  if (loading.dataset.status === "failed" || loading.dataset.status === "ready") return;
  loading.dataset.status = status;
  const line = loading.querySelector("p");
  if (line.textContent !== message) line.textContent = message;
}

let received = 0;
function progress(bytes) {
  received += bytes;
  const share = Math.min(received / site.bytes, 1);
  loading.querySelector("progress").value = share;
  report("loading", share < 1 ? "Opening the arcade…" : "Nearly there…");
  watchdog = setTimeout(report, STALL_MS, "stalled", "Loading has stalled. Check your connection.");
}

function fail(error) {
  console.error(error);
  report("failed", "The arcade could not load. Check your connection, or try a newer browser.");
}

async function count(response) {
  if (!response.ok) throw new Error(`${response.url} answered ${response.status}`);
  const reader = response.body.getReader();
  for (let chunk; !(chunk = await reader.read()).done; ) progress(chunk.value.length);
}

async function boot() {
  // Pyodide has no progress hook, and it waits for ever if its WebAssembly fails to load.
  const { fetch } = window;
  const { instantiateStreaming } = WebAssembly;
  window.fetch = (...request) => {
    const response = fetch(...request);
    response.then((original) => count(original.clone())).catch(fail);
    return response;
  };
  WebAssembly.instantiateStreaming = (...source) => {
    const instance = instantiateStreaming(...source);
    instance.catch(fail);
    return instance;
  };
  const code = window.fetch(asset("code")).then((response) => response.arrayBuffer());
  const { loadPyodide } = await import(asset("pyodide"));
  const pyodide = await loadPyodide({
    indexURL: new URL(".", asset("pyodide")).href,
    stdLibURL: asset("stdlib"),
    lockFileContents: site.lock,
    env: { PYTHONPATH: "/lungomare.zip" },
    fsInit: async (files) => files.writeFile("/lungomare.zip", new Uint8Array(await code)),
  });
  window.fetch = fetch;
  WebAssembly.instantiateStreaming = instantiateStreaming;
  return pyodide;
}

const template = document.getElementById(`screen-${html.dataset.screen}`);
template.content.append(stage.firstElementChild.cloneNode(true));
const showEarly = () => show(false);
showEarly();
addEventListener("popstate", showEarly);
loading.querySelector("button").addEventListener("click", () => location.reload());
progress(0);
boot()
  .then((pyodide) => {
    window.lungomare = { pyodide };
    removeEventListener("popstate", showEarly);
    pyodide.pyimport("lungomare.shell.arcade").start({ show, library });
    report("ready", "");
  })
  .catch(fail);
