// The app's folder, which Python has in memory, kept like the one in the storage.
import { lineOf, storage } from "./storage.js";

// A browser's clock may be this coarse, so a file that is as new can change without its time showing it.
const COARSE_MS = 2000;

export class Folder {
  #files = new Map();
  #revision;
  #line;
  #unstored = new Map();
  #unchanged = new Map();

  constructor(FS, path) {
    Object.assign(this, { FS, path });
    FS.mkdirTree(path);
  }

  // Takes in what other tabs have stored.
  async catchUp() {
    if ((await storage.revision()) === this.#revision) return;
    const { revision, files } = await storage.read();
    // After a wipe, this tab may have all that is left, and stores that again.
    const isWiped = lineOf(revision) !== this.#line;
    this.#unstored = rescued(isWiped ? this.#files : this.#unstored, files);
    const wanted = new Map([...files, ...this.#unstored]);
    const differs = (path) => !isSame(this.#files.get(path), wanted.get(path));
    const paths = [...new Set([...this.#files.keys(), ...wanted.keys()])].filter(differs);
    [this.#files, this.#revision, this.#line] = [wanted, revision, lineOf(revision) ?? this.#line];
    this.#putBack(paths);
  }

  // How many files were changed, or null if another tab came first.
  async store() {
    const changes = this.#changes();
    if (!changes.size && !this.#unstored.size) return 0;
    const all = [...this.#unstored, ...changes];
    const revision = await storage.write(this.#revision, all, this.#line).catch((error) => {
      if (error?.name !== "QuotaExceededError" || all.some(([, file]) => file)) throw error;
      return storage.drop(this.#revision, [...changes.keys()]);
    });
    if (!revision) return null;
    for (const [path, file] of changes) file ? this.#files.set(path, file) : this.#files.delete(path);
    [this.#revision, this.#line, this.#unstored] = [revision, lineOf(revision), new Map()];
    return changes.size;
  }

  dropChanges() {
    this.#putBack([...this.#changes().keys()]);
  }

  #changes() {
    const changes = new Map([...this.#files.keys()].map((path) => [path, null]));
    for (const [path, { ino, mtime }] of this.#walk("")) {
      const [known, time] = [this.#files.get(path), mtime.getTime()];
      const stamp = `${ino} ${time}`;
      const isKnown = known && this.#unchanged.get(path) === stamp;
      const file = isKnown ? known : { bytes: this.FS.readFile(this.path + path), time };
      if (!isSame(known, file)) {
        changes.set(path, file);
        this.#unchanged.delete(path);
        continue;
      }
      changes.delete(path);
      if (time < Date.now() - COARSE_MS) this.#unchanged.set(path, stamp);
    }
    return changes;
  }

  #putBack(paths) {
    const { FS } = this;
    for (const path of paths) if (FS.analyzePath(this.path + path).exists) FS.unlink(this.path + path);
    // Only files are stored, and an empty folder could pass for a pack.
    if (paths.length) this.#prune("");
    for (const path of paths.filter((each) => this.#files.has(each))) {
      const [{ bytes, time }, whole] = [this.#files.get(path), this.path + path];
      FS.mkdirTree(whole.slice(0, whole.lastIndexOf("/")));
      FS.writeFile(whole, bytes);
      FS.utime(whole, time, time);
    }
  }

  *#walk(folder) {
    for (const [path, status] of this.#list(folder)) {
      if (this.FS.isDir(status.mode)) yield* this.#walk(path);
      else yield [path, status];
    }
  }

  // The folders at the top are the app's shelves, and stay.
  #prune(folder) {
    for (const [path] of this.#list(folder).filter(([, { mode }]) => this.FS.isDir(mode))) {
      this.#prune(path);
      if (folder && !this.#list(path).length) this.FS.rmdir(this.path + path);
    }
  }

  #list(folder) {
    const names = this.FS.readdir(this.path + folder).filter((name) => name !== "." && name !== "..");
    return names.map((name) => [`${folder}/${name}`, this.FS.stat(`${this.path}${folder}/${name}`)]);
  }
}

// Those of `ours` that are not `stored`. A campaign or result whose name is taken gets another.
function rescued(ours, stored) {
  const found = new Map();
  for (const [path, file] of ours) {
    const other = stored.get(path);
    const [, stem, ending] = /^(?!\/(?:\.app|packs|bin)\/)(.*)(\.saga|\.ya?ml)$/.exec(path) ?? [];
    if (!other) found.set(path, file);
    else if (stem && !isSame(other, { ...file, time: other.time })) {
      found.set(`${stem}-${file.time}${ending}`, file);
    }
  }
  return found;
}

function isSame(one, other) {
  if (!one || !other || one === other) return one === other;
  const [a, b] = [one.bytes, other.bytes];
  if (one.time !== other.time || a.length !== b.length) return false;
  for (let nth = 0; nth < a.length; nth += 1) if (a[nth] !== b[nth]) return false;
  return true;
}
