// A worker that starts a second Python, imports every game, and keeps a copy of its memory.
// Later visits begin from that copy, and nothing more has to be downloaded for it.

async function keep({ runtime, options, archives, store, key }) {
  const { loadPyodide } = await import(runtime);
  const pyodide = await loadPyodide({ ...options, _makeSnapshot: true });
  for (const [name, address] of archives) {
    pyodide.FS.writeFile(`/${name}.zip`, new Uint8Array(await (await fetch(address)).arrayBuffer()));
  }
  pyodide.pyimport("lungomare.shell.snapshot").prepare(...archives.map(([name]) => name));
  const memory = pyodide.makeMemorySnapshot();
  const used = memory.subarray(0, memory.findLastIndex(Boolean) + 1); // The rest starts as zeros.
  await caches.delete(store); // With the last version's copy.
  await (await caches.open(store)).put(key, new Response(used));
}
onmessage = ({ data }) => keep(data).catch(console.warn).finally(close);
