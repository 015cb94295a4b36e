import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { installable } from './installable';

export default defineConfig({
  plugins: [react(), installable()],
  worker: { format: 'es' },
  // Fonts stay files, so the server's content security policy needs no `data:` source.
  build: { assetsInlineLimit: 0, chunkSizeWarningLimit: 900, reportCompressedSize: false },
  server: { proxy: { '/api': { target: 'http://127.0.0.1:8080', ws: true } } },
});
