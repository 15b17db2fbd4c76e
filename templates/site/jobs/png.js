// An SVG that has its size and its fonts inside, as a PNG. Null if the browser cannot draw it.
import { toBase64 } from "../base64.js";
import { fileOf, loaded, painted } from "../canvas.js";

const FONTS_MS = 200;

export default async function png(address) {
  try {
    const image = await loaded(address);
    // Safari loads an image's fonts once it has been drawn, and does not say when they are ready.
    painted(image, 1, 1);
    await new Promise((resolve) => setTimeout(resolve, FONTS_MS));
    return await toBase64(await fileOf(painted(image, image.width, image.height), "image/png"));
  } catch {
    return null;
  }
}
