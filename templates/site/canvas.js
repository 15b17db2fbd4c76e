// Images drawn on white, and made into files.

export function painted(image, width, height) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  // One that is to be read is kept off the graphics card, which has lower limits.
  const pen = canvas.getContext("2d", { alpha: false, willReadFrequently: true });
  Object.assign(pen, { fillStyle: "#fff", imageSmoothingQuality: "high" });
  pen.fillRect(0, 0, width, height);
  pen.drawImage(image, 0, 0, width, height);
  return canvas;
}

// Null if the canvas is larger than this browser allows.
export function fileOf(canvas, type, quality) {
  return new Promise((resolve) => canvas.toBlob(resolve, type, quality));
}

// It is not yet decoded. As an image, an SVG runs no script and fetches nothing.
export function loaded(address) {
  return new Promise((resolve, reject) => {
    const image = Object.assign(new Image(), { onload: () => resolve(image), onerror: reject, src: address });
  });
}
