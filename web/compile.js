// Runs the build's bytecode step on the Python that players will run.

import { loadPyodide } from "pyodide";

const [sources, output] = process.argv.slice(2);
const pyodide = await loadPyodide();
pyodide.mountNodeFS("/sources", sources);
pyodide.mountNodeFS("/output", output);
pyodide.pyimport("sys").path.append("/sources");
try {
  pyodide.pyimport("lungomare.builder.bytecode").main();
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
