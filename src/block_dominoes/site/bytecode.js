// Deno runs this in Pyodide's folder. Pyodide compiles each .py file under `root` to a .pyc beside it,
// without docstrings, assertions or the columns of tracebacks.
const [script, root] = Deno.args;
const { loadPyodide } = await import(script);
const python = await loadPyodide({ indexURL: Deno.cwd(), env: { PYTHONNODEBUGRANGES: "1" } });
python.mountNodeFS("/files", root);
const isDone = python.runPython(`
import compileall, py_compile
unchecked = py_compile.PycInvalidationMode.UNCHECKED_HASH
compileall.compile_dir("/files", quiet=1, legacy=True, optimize=2, stripdir="/files", invalidation_mode=unchecked)
`);
Deno.exit(isDone ? 0 : 1);
