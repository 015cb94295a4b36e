// Imported by the service worker: shows the server's alerts, and opens the game that one is about.
/* global self */
self.addEventListener('push', (event) => {
  const { title, body, room } = event.data.json();
  const url = new URL(room ? `./#/room/${room}` : './', self.registration.scope).href;
  // A later alert about a game takes the place of an earlier one.
  const options = { body, tag: room ?? 'arrakis', renotify: true, icon: 'icons/192.png', data: { url } };
  event.waitUntil(self.registration.showNotification(title, options));
});

async function show(url) {
  const windows = await self.clients.matchAll({ type: 'window' });
  const open = windows.find((window) => window.url === url);
  return open ? open.focus() : self.clients.openWindow(url);
}

self.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(show(event.notification.data.url));
});

// A browser may replace a subscription by itself, and the server would then alert nobody.
async function renew({ oldSubscription: old, newSubscription }) {
  if (!old) return;
  const subscription = newSubscription ?? (await self.registration.pushManager.subscribe(old.options));
  const body = JSON.stringify({ old, subscription });
  await self.fetch('/api/alerts/renew', { method: 'POST', headers: { 'content-type': 'application/json' }, body });
}

self.addEventListener('pushsubscriptionchange', (event) => event.waitUntil(renew(event)));
