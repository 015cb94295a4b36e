/** What makes the table an app: its manifest, and a service worker that keeps one build for use offline. */
import type { PluginOption } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';

const NIGHT = '#120f17';

/**
 * The kept page goes by an address that nobody asks for. So the page itself always comes from the host while that
 * answers, and `reloadIfStale` sees what the host really serves.
 */
const KEPT_PAGE = 'index.html?offline';

export const installable = (): PluginOption =>
  VitePWA({
    injectRegister: 'script-defer',
    includeManifestIcons: false,
    manifest: {
      id: '/',
      name: 'Arrakis',
      short_name: 'Arrakis',
      description: 'Learn and play the board game Dune, with friends and bots.',
      display: 'standalone',
      theme_color: NIGHT,
      background_color: NIGHT,
      icons: [
        { src: 'icons/192.png', sizes: '192x192', type: 'image/png' },
        { src: 'icons/512.png', sizes: '512x512', type: 'image/png' },
        { src: 'icons/maskable.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
      ],
      shortcuts: [
        { name: 'Play against bots', url: '/#/solo' },
        { name: 'Learn to play', url: '/#/learn' },
      ],
    },
    // Only the build's own files are ever stored. No other request has a route, so the API is never touched.
    workbox: {
      globPatterns: ['**/*'],
      globIgnores: ['**/*.woff', '**/*-{cyrillic,greek,vietnamese}-*.woff2', 'manifest.webmanifest'],
      maximumFileSizeToCacheInBytes: 20_000_000,
      manifestTransforms: [
        (files) => ({
          manifest: files.map((file) => (file.url === 'index.html' ? { ...file, url: KEPT_PAGE } : file)),
        }),
      ],
      importScripts: ['push.js'],
      navigateFallback: null,
      skipWaiting: true,
      clientsClaim: true,
      inlineWorkboxRuntime: true,
      runtimeCaching: [
        {
          urlPattern: ({ request, url }) => request.mode === 'navigate' && ['/', '/index.html'].includes(url.pathname),
          handler: 'NetworkOnly',
          options: {
            precacheFallback: { fallbackURL: KEPT_PAGE },
            plugins: [
              {
                // A connection that hangs, or a proxy whose server is down, is as good as no network.
                requestWillFetch: async ({ request }) => new Request(request, { signal: AbortSignal.timeout(5000) }),
                fetchDidSucceed: async ({ response }) => {
                  if (response.status >= 500) throw new Error(`The host answers with status ${response.status}.`);
                  return response;
                },
              },
            ],
          },
        },
      ],
    },
  });
