// Fetches the site's files. An error's message begins with its cause in brackets, which boot.js puts into words.

const TOP = new URL("../", import.meta.url); // of the site

/** @param {"unreachable" | "missing" | "damaged"} cause @param {string} name */
const failure = (cause, name) => new Error(`[${cause}] ${name}`);

export class Fetcher {
  /** @param {any} site @param {(bytes: number) => void} count Is told of each piece that comes. */
  constructor(site, count = () => {}) {
    this.sizes = site.sizes;
    this.count = count;
  }

  /**
   * Gives a file to `open`, and returns what that makes of it. If it throws, the file is damaged.
   * @template T @param {string} name @param {(content: ArrayBuffer) => Promise<T>} open @returns {Promise<T>}
   */
  async get(name, open) {
    for (const cache of /** @type {const} */ (["default", "reload"])) {
      const content = await this.download(name, cache);
      try {
        if (content.byteLength === this.sizes[name]) return await open(content);
      } catch (error) {
        console.warn(name, error); // the bad copy may be only the browser's own, so it is fetched once more
      }
    }
    throw failure("damaged", name);
  }

  /** @param {string} name @param {RequestCache} cache */
  async download(name, cache) {
    const counter = new TransformStream({
      transform: (piece, onward) => {
        this.count(piece.length);
        onward.enqueue(piece);
      },
    });
    const unreachable = () => Promise.reject(failure("unreachable", name));
    const reply = await fetch(new URL(name, TOP), { cache }).catch(unreachable);
    if (!reply.ok || !reply.body) throw failure("missing", name);
    return new Response(reply.body.pipeThrough(counter)).arrayBuffer().catch(unreachable);
  }

  /** For Python, which cannot wait for a promise. @param {string} name */
  getAtOnce(name) {
    const request = new XMLHttpRequest();
    request.open("GET", new URL(name, TOP), false);
    request.responseType = "arraybuffer";
    try {
      request.send();
    } catch {
      throw failure("unreachable", name);
    }
    if (request.status !== 200) throw failure(request.status ? "missing" : "unreachable", name);
    if (request.response.byteLength !== this.sizes[name]) throw failure("damaged", name);
    return new Uint8Array(request.response);
  }
}

/** The files in a pack, by name. mark1/hosts/website/packs.py describes it. @param {ArrayBuffer} pack */
export async function unpack(pack) {
  const opened = new Response(pack).body?.pipeThrough(new DecompressionStream("gzip"));
  const bytes = new Uint8Array(await new Response(opened).arrayBuffer());
  let place = bytes.indexOf("\n".charCodeAt(0)) + 1;
  /** @type {Map<string, Uint8Array<ArrayBuffer>>} */
  const files = new Map();
  for (const [name, size] of JSON.parse(new TextDecoder().decode(bytes.subarray(0, place)))) {
    files.set(name, bytes.subarray(place, place + size));
    place += size;
  }
  return files;
}
