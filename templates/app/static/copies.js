// A download leaves the page as it is, but this one says when the last copy was taken.
import { inTurn, load } from "./sending.js";

document.addEventListener("downloaded", () => {
  inTurn(() => document.getElementById("copies") && load(location.href, { quiet: true }));
});
