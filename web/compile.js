// The build's steps that need WebAssembly: bytecode, from the Python that players run, and icons.

import { readFileSync, writeFileSync } from "node:fs";
import { Resvg, initWasm } from "@resvg/resvg-wasm";
import { loadPyodide } from "pyodide";

const [sources, output, ...iconSizes] = process.argv.slice(2);

await initWasm(readFileSync("node_modules/@resvg/resvg-wasm/index_bg.wasm"));
for (const size of iconSizes) {
  const icon = new Resvg(readFileSync("web/icon.svg"), { fitTo: { mode: "width", value: +size } });
  writeFileSync(`${output}/icon${size}.png`, icon.render().asPng());
}

const standIns = readFileSync(`${sources}/lungomare/builder/sitecustomize.py`);
const pyodide = await loadPyodide({
  env: { PYTHONPATH: "/tmp:/sources", PYTHONNODEBUGRANGES: "1" },
  fsInit: async (files) => files.writeFile("/tmp/sitecustomize.py", standIns),
});
pyodide.mountNodeFS("/sources", sources);
pyodide.mountNodeFS("/output", output);
try {
  pyodide.runPython("import sys; sys.path_importer_cache.clear()");
  pyodide.pyimport("lungomare.builder.bytecode").main();
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
