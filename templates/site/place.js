// Where the site stands. Two sites on one host keep their things apart by this.
export const root = new URL("../", import.meta.url);
export const build = new URL("./", import.meta.url).pathname.slice(root.pathname.length, -1);
