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

export class Files {
  #program;
  #home;
  /** The user's own files are in the folders of this one. What is written there is downloaded. */
  #own;
  #storing = false;
  #stored = Promise.resolve();
  #storeWaits = false;
  #storeFailed = false;

  /**
   * @param {Program} program
   * @param {string} home
   */
  constructor(program, home) {
    this.#program = program;
    this.#home = home;
    this.#own = `${home}/files`;
  }

  /** Brings back the home folder of the last visit, and keeps it from now on. */
  async restore() {
    const { FS, IDBFS } = this.#program;
    try {
      FS.mkdirTree(this.#home);
      FS.mount(IDBFS, {}, this.#home);
      await this.#synchronise(true);
      this.#forgetOldFiles();
      this.#storing = true;
    } catch (error) {
      complainOfStorage(error);
    }
  }

  downloadFolder() {
    this.#program.FS.mkdirTree(`${this.#own}/Downloads`);
    return `${this.#own}/Downloads`;
  }

  /**
   * The program has finished a file.
   * @param {string} path
   */
  wrote(path) {
    if (path.startsWith(this.#own)) {
      const link = document.createElement("a");
      link.href = URL.createObjectURL(new Blob([this.#program.FS.readFile(path)]));
      link.download = path.slice(path.lastIndexOf("/") + 1);
      link.click();
      setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
    }
    if (this.#storing && !this.#storeWaits) {
      this.#storeWaits = true;
      this.#stored = this.#stored.then(() => this.#store());
    }
  }

  /**
   * Copies files into a new folder, where a pattern finds the rules that came with it.
   * @param {File[]} files
   */
  async takeIn(files) {
    const { FS } = this.#program;
    const folder = `${this.#own}/${new Date().toLocaleString("sv").replaceAll(":", ".")}`;
    const paths = [];
    for (const file of files) {
      try {
        const bytes = new Uint8Array(await file.arrayBuffer());
        FS.mkdirTree(folder);
        FS.writeFile(`${folder}/${file.name}`, bytes);
        paths.push(`${folder}/${file.name}`);
      } catch (error) {
        notify(`${file.name} cannot be read. ${error instanceof Error ? error.message : ""}`);
      }
    }
    return paths;
  }

  /** Has the user choose a file or a folder. Gives the path of its copy, or nothing. */
  async choose(wholeFolder = false) {
    const input = document.createElement("input");
    input.type = "file";
    input.webkitdirectory = wholeFolder;
    await new Promise((resolve) => {
      input.onchange = input.oncancel = resolve;
      input.click();
    });
    const [first] = await this.takeIn([...(input.files ?? [])]);
    return wholeFolder ? first?.slice(0, first.lastIndexOf("/")) : first;
  }

  /** @param {boolean} fromDatabase */
  #synchronise(fromDatabase) {
    return new Promise((resolve, reject) =>
      this.#program.FS.syncfs(fromDatabase, (error) => (error ? reject(error) : resolve(null))),
    );
  }

  async #store() {
    this.#storeWaits = false;
    try {
      // A draft that is renamed meanwhile fails one attempt, and is no reason to alarm anybody.
      await this.#synchronise(false).catch(() => this.#synchronise(false));
      this.#storeFailed = false;
    } catch (error) {
      if (!this.#storeFailed) {
        complainOfStorage(error);
      }
      this.#storeFailed = true;
    }
  }

  #forgetOldFiles() {
    const { FS } = this.#program;
    /** @param {string} folder */
    const inside = (folder) =>
      FS.readdir(folder).flatMap((name) => (name === "." || name === ".." ? [] : `${folder}/${name}`));
    FS.mkdirTree(this.#own);
    const files = inside(this.#own).flatMap(inside).filter((path) => FS.isFile(FS.stat(path).mode));
    files.sort((a, b) => FS.stat(b).mtime.getTime() - FS.stat(a).mtime.getTime());
    files.slice(keptFiles).forEach((path) => FS.unlink(path));
    inside(this.#own)
      .filter((folder) => inside(folder).length === 0)
      .forEach((folder) => FS.rmdir(folder));
  }
}
