// A form as a request's type and bytes. `Request` would do this, but WebKit's fails on a form with files.

export async function encoded(form = "") {
  if (!(form instanceof FormData)) {
    return ["application/x-www-form-urlencoded", new TextEncoder().encode(String(form ?? "")).buffer];
  }
  const boundary = crypto.getRandomValues(new Uint32Array(4)).join("");
  const parts = [];
  for (const [name, value] of form) {
    const isFile = value instanceof File;
    const file = isFile ? `; filename="${quoted(value.webkitRelativePath || value.name)}"` : "";
    parts.push(`--${boundary}\r\nContent-Disposition: form-data; name="${quoted(name)}"${file}\r\n\r\n`);
    parts.push(isFile ? await value.arrayBuffer() : value, "\r\n");
  }
  const body = new Blob([...parts, `--${boundary}--\r\n`]);
  return [`multipart/form-data; boundary=${boundary}`, await body.arrayBuffer()];
}

function quoted(name) {
  return name.replace(/["\r\n]/g, encodeURIComponent);
}
