// Shows and prints the HTML whose blob address follows the #. Phones cannot be trusted to print a frame.
const { fonts, images, head, documentElement: root } = document;

try {
  const html = await (await fetch(location.hash.slice(1))).text();
  const paper = new DOMParser().parseFromString(html, "text/html");
  root.lang = paper.documentElement.lang;
  head.querySelector("title").remove();
  // Its own policy comes with it, and from then on not even our own scripts can be loaded.
  head.append(...paper.head.children);
  document.body.replaceWith(paper.body);
  await Promise.allSettled([...[...fonts].map((it) => it.load()), ...[...images].map((it) => it.decode())]);
  print();
} catch {
  // A tab that is restored, or read again later, has lost its pages.
  close();
}
