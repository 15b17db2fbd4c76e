// Jobs take and give JSON, in which bytes are base 64.

export function toBase64(blob) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result.slice(reader.result.indexOf(",") + 1));
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob);
  });
}

export function fromBase64(text) {
  const letters = atob(text);
  const bytes = new Uint8Array(letters.length);
  for (let nth = 0; nth < letters.length; nth += 1) bytes[nth] = letters.charCodeAt(nth);
  return new Blob([bytes]);
}
