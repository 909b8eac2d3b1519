// Only in `serve --dev`: reload the page when the site has been rebuilt.

const { root, version } = JSON.parse(document.getElementById("site").textContent);
const address = new URL(`${root}fingerprint.txt`, location.href);
const plainFetch = fetch;

setInterval(async () => {
  const response = await plainFetch(address).catch(() => null);
  if (response?.ok && (await response.text()) !== version) location.reload();
}, 400);
