// Content with a group's packs takes seconds to compile, so the newest is kept until the next start.
// It can only save time: whatever fails here, Python compiles it again.
import { build } from "../place.js";
import { CACHE } from "./runtime.js";
import { storage } from "./storage.js";

const MOST_BYTES = 12 * 1024 * 1024;

export class KeptCache {
  #known = new Set();
  #sizes = new Map();

  constructor(FS) {
    this.FS = FS;
  }

  async recall() {
    const stored = [...(await storage.cached().catch(() => []))].sort(([, a], [, b]) => a.time - b.time);
    for (const [name, { bytes }] of stored.filter(([, file]) => file.build === build)) {
      this.FS.writeFile(`${CACHE}/${name}`, bytes);
      this.#sizes.set(name, bytes.length);
    }
    this.#write(stored.filter(([name]) => !this.#sizes.has(name)).map(([name]) => [name, null]));
    this.#news();
  }

  // What `add` puts in the cache comes with the site, and need not be kept.
  async shipped(add) {
    this.keep();
    await add();
    this.#news();
  }

  keep() {
    const file = (name) => ({ build, time: Date.now(), bytes: this.FS.readFile(`${CACHE}/${name}`) });
    const changes = new Map(this.#news().map((name) => [name, file(name)]));
    for (const [name, { bytes }] of changes) this.#sizes.set(name, bytes.length);
    let total = [...this.#sizes.values()].reduce((sum, size) => sum + size, 0);
    for (const [oldest, size] of this.#sizes) {
      if (total <= MOST_BYTES) break;
      total -= size;
      this.#sizes.delete(oldest);
      changes.set(oldest, null);
    }
    this.#write([...changes]);
  }

  #news() {
    const names = this.FS.readdir(CACHE).filter((name) => !this.#known.has(name));
    names.forEach((name) => this.#known.add(name));
    return names;
  }

  #write(changes) {
    if (changes.length) storage.cache(changes).catch(() => {});
  }
}
