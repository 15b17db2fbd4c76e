// A picture as a JPEG with no side above `side`: upright, in sRGB and on white. Null if it cannot be read.
import { fromBase64, toBase64 } from "../base64.js";
import { fileOf, loaded, painted } from "../canvas.js";

const FIRST_STEP = 4;

export default async function picture({ data, side, qualities, most_bytes, most_pixels }) {
  try {
    // Any type will do, for the browser goes by the first bytes.
    const { width, height } = await loaded(`data:image/png;base64,${data}`);
    if (width * height > most_pixels) return { pixels: width * height, jpeg: "" };
    // An image element would show half a picture, and this refuses it.
    const canvas = small(await createImageBitmap(fromBase64(data)), side);
    let jpeg;
    for (const quality of qualities) {
      jpeg = await fileOf(canvas, "image/jpeg", quality / 100);
      if (jpeg.size <= most_bytes) break;
    }
    return { pixels: width * height, jpeg: await toBase64(jpeg) };
  } catch {
    return null;
  }
}

// By halves, since some browsers skip pixels in a longer step.
function small(bitmap, side) {
  let image = bitmap;
  for (let most = FIRST_STEP * side; most >= side; most /= 2) {
    const scale = Math.min(1, most / Math.max(bitmap.width, bitmap.height));
    const [width, height] = [bitmap.width, bitmap.height].map((each) => Math.round(each * scale) || 1);
    image = painted(image, width, height);
  }
  bitmap.close();
  return image;
}
