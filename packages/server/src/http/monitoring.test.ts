import { get } from 'node:http';
import { paths } from '@arrakis/table/protocol';
import { expect, test } from 'vitest';
import { serve, type Site } from '../testing/site.js';

/** Not `fetch`, which will not send a `Host` of the caller's choice. */
const metrics = ({ port }: Site, headers: Record<string, string> = {}) =>
  new Promise((resolve) =>
    get({ host: '127.0.0.1', port, path: '/metrics', headers }, (response) => resolve(response.resume().statusCode)),
  );

test('without a token, the metrics are shown only by a server that nobody else can reach', async () => {
  const local = await serve();
  expect(await metrics(local)).toBe(200);
  expect(await metrics(local, { 'x-forwarded-for': '203.0.113.7' })).toBe(403);
  expect(await metrics(local, { host: 'dune.example' })).toBe(403);
  expect(await metrics(await serve({ trustProxy: ['loopback'] }))).toBe(403);
  const open = await serve({ host: '0.0.0.0' });
  expect(await open.call('/metrics')).toMatchObject({ status: 403, json: { error: { code: 'private' } } });
  expect((await open.call('/healthz')).status).toBe(200);
});

test('with a token, the metrics are shown to whoever sends it and to nobody else', async () => {
  const site = await serve({ metricsToken: 'water-rings' });
  expect(await metrics(site, { authorization: 'Bearer water-rings', host: 'dune.example' })).toBe(200);
  expect(await metrics(site, { authorization: 'Bearer water' })).toBe(403);
  expect(await metrics(site)).toBe(403);
});

test('a page from another site may read how long to wait', async () => {
  const origin = 'https://dune.example';
  const site = await serve({ origins: [origin], limits: { requestRate: 1 } });
  await site.call(paths.info);
  const { status, headers } = await site.call(paths.info, { headers: { origin } });
  expect([status, headers.has('retry-after')]).toEqual([429, true]);
  expect(headers.get('access-control-expose-headers')).toContain('retry-after');
});
