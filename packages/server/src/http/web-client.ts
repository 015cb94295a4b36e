import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import compress from '@fastify/compress';
import files from '@fastify/static';
import type { FastifyInstance } from 'fastify';
import { Refusal } from '../refusal.js';

export const DEFAULT_WEB_ROOT = fileURLToPath(new URL('../../../web/dist', import.meta.url));

export const NOT_BUILT =
  'The web client is not built. Run `pnpm play`, or `pnpm build` and then reload. The API works without it.';

export const isBuilt = (root: string): boolean => existsSync(join(root, 'index.html'));

/** A build is known by its entry script, whose name holds a hash of all the code. */
export const servesOtherBuild = async (root: string, build: string): Promise<boolean> =>
  isBuilt(root) && !(await readFile(join(root, 'index.html'), 'utf8')).includes(build);

/** Serves the built client. Any address that is no file and no API route is one of its pages. */
export async function addWebClient(app: FastifyInstance, root: string): Promise<void> {
  await app.register(compress, { encodings: ['gzip'], globalDecompression: false });
  await app.register(files, {
    root,
    suppressWarning: true,
    cacheControl: false,
    // The bundler puts a hash in the name of every file under assets/.
    setHeaders: (reply, path) =>
      reply.header(
        'cache-control',
        path.startsWith(join(root, 'assets') + sep) ? 'max-age=31536000, immutable' : 'no-cache',
      ),
  });
  app.get('/admin', { schema: { hide: true } }, (_request, reply) => reply.redirect('/#/admin'));
  app.setNotFoundHandler(({ method, url }, reply) => {
    const [path = ''] = url.split('?');
    if (!['GET', 'HEAD'].includes(method) || /^\/api(\/|$)|\.\w+$/.test(path)) {
      throw new Refusal(
        'not-found',
        'There is nothing at that address. The API is described at /api/openapi.json.',
        404,
      );
    }
    return isBuilt(root)
      ? reply.sendFile('index.html')
      : reply.code(503).type('text/plain; charset=utf-8').send(NOT_BUILT);
  });
}
