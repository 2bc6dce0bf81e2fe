// Shows pushes, and opens their table. It caches nothing, so that a page is never older than its server.

self.addEventListener("install", () => self.skipWaiting());

self.addEventListener("push", (event) => {
  const { title, body, path, tag } = event.data.json();
  const look = { icon: "/icons/192.png", badge: "/icons/badge.png" };
  event.waitUntil(self.registration.showNotification(title, { ...look, body, tag, renotify: true, data: path }));
});

async function openTable(path) {
  const pages = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const open = pages.find((page) => new URL(page.url).pathname === path);
  await (open ? open.focus() : self.clients.openWindow(path));
}

self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(openTable(event.notification.data));
});
