// Fetches Python, mark1 and the fonts, and starts them in the worker.

/** Fetches the files, and reports how many of their bytes have come. @param {string[]} names @param {any} sizes */
function download(names, sizes) {
  const total = names.reduce((sum, name) => sum + sizes[name], 0);
  let arrived = 0;
  return names.map(async (name) => {
    const reply = await fetch(name);
    if (!reply.ok || !reply.body) throw new Error(`${name}: ${reply.status}`);
    const counter = new TransformStream({
      transform(chunk, onward) {
        arrived += chunk.length;
        postMessage({ progress: arrived / total });
        onward.enqueue(chunk);
      },
    });
    return new Response(reply.body.pipeThrough(counter)).arrayBuffer();
  });
}

/** @param {any} site */
export async function startPython(site) {
  const runtime = new URL(`${site.runtime}/`, location.href).href;
  const own = ["libraries.zip", "pyodide.asm.wasm", "python_stdlib.zip"].map((name) => `${site.runtime}/${name}`);
  const faces = Object.entries(site.fonts);
  const names = [site.program, ...own, ...faces.map(([, file]) => file)];
  const [program, libraries, wasm, library, ...fonts] = await Promise.all(download(names, site.sizes));
  for (const [i, [face]] of faces.entries()) {
    /** @type {any} */ (self).fonts.add(await new FontFace(`mark1-${face}`, fonts[i]).load());
  }

  // Pyodide is pointed at the copies that the progress bar has counted, whatever type the web host gave them.
  const wasmURL = URL.createObjectURL(new Blob([wasm], { type: "application/wasm" }));
  const stdLibURL = URL.createObjectURL(new Blob([library]));
  const { loadPyodide } = await import(`${runtime}pyodide.mjs`);
  const pyodide = await loadPyodide({
    indexURL: `${wasmURL}#`, // Pyodide adds the file's name, which after the # changes nothing
    stdLibURL,
    lockFileURL: `${runtime}pyodide-lock.json`,
    createPyodideModule: (await import(`${runtime}pyodide.asm.mjs`)).default,
  });
  for (const address of [wasmURL, stdLibURL]) URL.revokeObjectURL(address);

  pyodide.unpackArchive(libraries, "zip", { extractDir: "/libraries" });
  pyodide.unpackArchive(program, "zip", { extractDir: "/program" });
  return pyodide;
}
