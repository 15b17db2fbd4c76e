// `key` is the label that the page shows for it.
export class Failure extends Error {
  constructor(key, cause) {
    super(key, { cause });
    this.key = key;
  }
}
