// The program's files. They are in memory, and its home folder is copied to IndexedDB.

import { notify } from "./messages.js";

/** How many of the files that were opened or saved are there again at the next visit. */
const keptFiles = 12;

/** @param {unknown} error */
function complainOfStorage(error) {
  console.warn("No storage:", error);
  notify("This browser has no storage for Tessera, so your work lasts only while this tab is open. Save it to a file.");
}

/**
 * Takes a lock until the tab closes. False if another tab has it.
 * @param {string} name
 */
function lock(name) {
  // On a reload, the page before may take a moment to let go.
  const signal = AbortSignal.timeout(1500);
  return new Promise((resolve, reject) => {
    navigator.locks
      .request(name, { signal }, () => new Promise(() => resolve(true)))
      .catch((error) => (signal.aborted ? resolve(false) : reject(error)));
  });
}

/** The first home folder that no other tab has. Its database has the same name. */
export async function claimHome() {
  try {
    let number = 1;
    while (!(await lock(`/tessera-${number}`))) {
      ++number;
    }
    if (number > 1) {
      notify("Tessera is already open, so this tab keeps its own work, which comes back whenever as many tabs are open.");
    }
    return `/tessera-${number}`;
  } catch (error) {
    complainOfStorage(error);
    return undefined;
  }
}

/**
 * @template Result
 * @param {IDBRequest<Result>} request
 * @returns {Promise<Result>}
 */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @param {string} path */
function folderOf(path) {
  return path.slice(0, path.lastIndexOf("/"));
}

export class Files {
  #system;
  #home;
  /** The user's own files are in the folders of this one. What is written there is downloaded. */
  #own;
  /** @type {IDBDatabase | undefined} */
  #database;
  /** @type {Set<string>} */
  #storedPaths = new Set();
  #complained = false;

  /**
   * @param {Program} program
   * @param {string} home
   */
  constructor(program, home) {
    this.#system = program.FS;
    this.#home = home;
    this.#own = `${home}/files`;
  }

  /** Brings back the home folder of the last visit, and keeps it from now on. */
  async restore() {
    try {
      const opening = indexedDB.open(this.#home);
      opening.onupgradeneeded = () => opening.result.createObjectStore("files", { keyPath: "path" });
      const database = await resultOf(opening);
      /** @type {{ path: string, bytes: Uint8Array, time: number }[]} */
      const files = await resultOf(database.transaction("files").objectStore("files").getAll());
      let ownFiles = 0;
      for (const { path, bytes } of files.sort((a, b) => b.time - a.time)) {
        this.#storedPaths.add(path);
        if (!path.startsWith(this.#own) || ++ownFiles <= keptFiles) {
          this.#write(path, bytes);
        }
      }
      this.#database = database;
    } catch (error) {
      complainOfStorage(error);
    }
  }

  downloadFolder() {
    this.#system.mkdirTree(`${this.#own}/Downloads`);
    return `${this.#own}/Downloads`;
  }

  /**
   * The program has finished a file.
   * @param {string} path
   */
  wrote(path) {
    const bytes = this.#system.readFile(path);
    if (path.startsWith(this.#own)) {
      const link = document.createElement("a");
      link.href = URL.createObjectURL(new Blob([bytes]));
      link.download = path.slice(folderOf(path).length + 1);
      link.click();
      setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
    }
    this.#store(path, bytes);
  }

  /**
   * Copies files into a new folder, where a pattern finds the rules that came with it.
   * @param {File[]} files
   */
  async takeIn(files) {
    const folder = `${this.#own}/${new Date().toLocaleString("sv").replaceAll(":", ".")}`;
    const paths = [];
    for (const file of files) {
      try {
        const [path, bytes] = [`${folder}/${file.name}`, new Uint8Array(await file.arrayBuffer())];
        this.#write(path, bytes);
        if (paths.push(path) <= keptFiles) {
          this.#store(path, bytes);
        }
      } catch (error) {
        notify(`${file.name} cannot be read. ${error instanceof Error ? error.message : ""}`);
      }
    }
    return paths;
  }

  /** Has the user choose a file or a folder. Gives the path of its copy, or nothing. */
  async choose({ wholeFolder = false, accept = "" }) {
    const input = document.createElement("input");
    input.type = "file";
    input.webkitdirectory = wholeFolder;
    input.accept = accept;
    await new Promise((resolve) => {
      input.onchange = input.oncancel = resolve;
      input.click();
    });
    const [first] = await this.takeIn([...(input.files ?? [])]);
    return first && wholeFolder ? folderOf(first) : first;
  }

  /**
   * @param {string} path
   * @param {Uint8Array} bytes
   */
  #write(path, bytes) {
    this.#system.mkdirTree(folderOf(path));
    this.#system.writeFile(path, bytes);
  }

  /**
   * Stores a file, and with it drops those that have gone.
   * @param {string} path
   * @param {Uint8Array} bytes
   */
  #store(path, bytes) {
    const transaction = this.#database?.transaction("files", "readwrite");
    if (!transaction) {
      return;
    }
    transaction.objectStore("files").put({ path, bytes, time: Date.now() });
    for (const stored of this.#storedPaths.add(path)) {
      if (!this.#system.analyzePath(stored).exists) {
        transaction.objectStore("files").delete(stored);
        this.#storedPaths.delete(stored);
      }
    }
    transaction.onabort = () => {
      if (!this.#complained) {
        complainOfStorage(transaction.error);
      }
      this.#complained = true;
    };
    transaction.commit();
  }
}
