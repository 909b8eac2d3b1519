// The service worker. The build puts SITE, which lists this version's files, above it.

import { getCacheKeyForURL, matchPrecache, precacheAndRoute } from "workbox-precaching";
import { registerRoute } from "workbox-routing";

const PATIENCE_MS = 2500;
const pageOf = (url) => url.pathname.replace(/\/$/, "/index.html");

// Pages come from the server when it answers, so an upgrade shows at once. Each names its assets
// by their content, so versions cannot mix.
registerRoute(
  ({ request, url }) => request.mode === "navigate" && getCacheKeyForURL(pageOf(url)),
  async ({ request, url }) => {
    const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
    const fresh = await Promise.race([fetch(request, { cache: "no-cache" }).catch(() => {}), late]);
    const isGood = fresh?.ok || fresh?.type === "opaqueredirect";
    return isGood ? fresh : ((await matchPrecache(pageOf(url))) ?? fetch(request));
  },
);
precacheAndRoute(SITE.files);

// Taking over deletes the last version's files, so it waits while a page holds that one's lock.
async function takeOver() {
  const { held } = await navigator.locks.query();
  const versions = held.filter(({ name }) => name.startsWith(`${registration.scope}#`));
  if (versions.every(({ name }) => name.endsWith(SITE.version))) skipWaiting();
}
addEventListener("install", (event) => event.waitUntil(takeOver()));
addEventListener("message", (event) => event.waitUntil(takeOver()));
addEventListener("activate", (event) => event.waitUntil(clients.claim()));
