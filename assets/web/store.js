// Keeps the files of Python's home folder in IndexedDB, one by one, and brings in those that other tabs keep there.
//
// A stored file never changes: Python gives each version a name of its own (see mark1/files/copies.py). So a tab only
// ever adds its own files and deletes those that it has merged, and two tabs need no lock.

// Work that the first release kept through Emscripten's IDBFS is in this same table, so it is found as it is.
// A tab of that release sees only rows that have a `timestamp`. Ours have none, so it cannot delete them.
const VERSION = 21;
const TABLE = "FILE_DATA";
const LOOKING_MILLISECONDS = 300;
const RETRY_MILLISECONDS = 3000;
const PATIENCE_MILLISECONDS = 10_000; // for the database to open

/** @param {string} name @returns {Promise<IDBDatabase>} */
function openDatabase(name) {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(name, VERSION);
    request.onupgradeneeded = () => request.result.createObjectStore(TABLE).createIndex("timestamp", "timestamp");
    request.onsuccess = () => {
      request.result.onversionchange = () => request.result.close();
      resolve(request.result);
    };
    request.onerror = () => reject(request.error);
    setTimeout(() => reject(new Error("The database does not open.")), PATIENCE_MILLISECONDS);
  });
}

export class Store {
  /** @type {Promise<IDBDatabase> | null} */ #database = null;
  /** @type {Set<string>} */ #wanted = new Set(); // the files in the folder
  /** @type {Set<string>} */ #sent = new Set(); // the files in the database, or on their way to it
  /** @type {Set<string>} */ #folders = new Set(); // the rows in which IDBFS noted a folder
  /** @type {object[]} */ #news = [];
  #writesUnderWay = 0;
  #files;
  #home;
  #onStored;

  /** @param {any} files Pyodide's file system @param {string} home @param {() => void} onStored */
  constructor(files, home, onStored) {
    this.#files = files;
    this.#home = home;
    this.#onStored = onStored;
  }

  /** Fills the folder, and goes on watching the database. */
  async start() {
    await this.#keepLooking();
    setInterval(() => this.#write().catch(() => {}), RETRY_MILLISECONDS); // the failure has been told already
  }

  /** The events that Python has yet to hear of. */
  takeNews() {
    return this.#news.splice(0);
  }

  /** Makes the database agree with the folder. @param {string[]} paths all the files that are in it now */
  keep(paths) {
    this.#wanted = new Set(paths);
    this.#write().catch((error) => this.#news.push({ kind: "NotStored", full: error?.name === "QuotaExceededError" }));
  }

  /** Whether there is work that would be lost if the page closed now. */
  get isBehind() {
    return this.#writesUnderWay > 0 || [...this.#wanted].some((path) => !this.#sent.has(path));
  }

  /** All or nothing: a copy is never deleted unless the one that replaces it is stored. */
  async #write() {
    const added = [...this.#wanted].filter((path) => !this.#sent.has(path));
    const removed = [...this.#sent].filter((path) => !this.#wanted.has(path));
    if (!added.length && !removed.length) return;
    const rows = added.map((path) => ({ contents: this.#files.readFile(path) }));
    this.#sent = new Set(this.#wanted);
    this.#writesUnderWay++;
    try {
      await this.#transact("readwrite", (table) => {
        added.forEach((path, i) => table.put(rows[i], path));
        removed.forEach((path) => table.delete(path));
      });
    } catch (error) {
      added.forEach((path) => this.#sent.delete(path));
      removed.forEach((path) => this.#sent.add(path));
      throw error;
    } finally {
      this.#writesUnderWay--;
    }
    if (!this.isBehind) this.#onStored();
  }

  async #keepLooking() {
    await this.#look().catch(() => {}); // a store that cannot be read is told of when there is work to lose
    setTimeout(() => this.#keepLooking(), LOOKING_MILLISECONDS);
  }

  /** Makes the folder follow what other tabs have stored and deleted. */
  async #look() {
    const known = new Set(this.#sent);
    const stored = (await this.#transact("readonly", (table) => table.getAllKeys())).result.map(String);
    const unknown = stored.filter((path) => !known.has(path) && !this.#folders.has(path));
    const rows = await this.#read(unknown);
    if (rows.includes(undefined)) return; // it has been replaced meanwhile, by a file that the next look finds
    const gone = [...known].filter((path) => !stored.includes(path) && this.#sent.has(path) && this.#wanted.has(path));
    let arrived = 0;
    for (const [i, path] of unknown.entries()) {
      const { contents } = rows[i];
      if (!contents) this.#folders.add(path);
      if (!contents || this.#sent.has(path)) continue;
      this.#files.mkdirTree(path.slice(0, path.lastIndexOf("/")));
      this.#files.writeFile(path, contents);
      for (const paths of [this.#wanted, this.#sent]) paths.add(path);
      arrived++;
    }
    for (const path of gone) {
      this.#files.unlink(path);
      for (const paths of [this.#wanted, this.#sent]) paths.delete(path);
    }
    if (arrived || gone.length) this.#news.push({ kind: "Arrived" });
  }

  /** @param {string[]} paths */
  async #read(paths) {
    if (!paths.length) return [];
    const requests = await this.#transact("readonly", (table) => paths.map((path) => table.get(path)));
    return requests.map((request) => request.result);
  }

  /** Each is committed at once. One that waited for this worker, which Python keeps busy, would hold up every write.
   * @template T @param {IDBTransactionMode} mode @param {(table: IDBObjectStore) => T} work @returns {Promise<T>} */
  async #transact(mode, work) {
    this.#database ??= openDatabase(this.#home);
    let transaction;
    try {
      transaction = (await this.#database).transaction(TABLE, mode);
    } catch (error) {
      this.#database = null; // it was refused or has been closed, so the next try opens it anew
      throw error;
    }
    return new Promise((resolve, reject) => {
      const requests = work(transaction.objectStore(TABLE));
      transaction.oncomplete = () => resolve(requests);
      transaction.onabort = () => reject(transaction.error);
      transaction.commit();
    });
  }
}
