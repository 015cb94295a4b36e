import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Game } from '@arrakis/engine';
import fc from 'fast-check';
import { describe, expect, onTestFinished, test } from 'vitest';
import { WebSocket, type ClientOptions } from 'ws';
import { commandSchema, paths, PROTOCOL_VERSION, type ServerFrame } from '@arrakis/table/protocol';
import { codeOf } from '../testing/player.js';
import { askedTo, BASE_TABLE, findPosition } from '@arrakis/table/testing';
import { scratchDatabase, scratchFolder, seedRoom, serve, tableAt, type Site } from '../testing/site.js';
import { clientOf } from './gate.js';

/** A socket with no client behind it. `ask` sends a message and gives the first frame that is not an update. */
async function rawSocket(site: Site, room: string, options?: ClientOptions) {
  const socket = new WebSocket(site.url.replace('http', 'ws') + paths.socket(room), options);
  onTestFinished(() => socket.terminate());
  socket.on('message', (data) => {
    const frame = JSON.parse(String(data));
    socket.emit(frame.type === 'update' ? 'update' : 'answer', frame);
  });
  await once(socket, 'open');
  const send = async (message: unknown, event: string): Promise<ServerFrame> => {
    socket.send(typeof message === 'string' || message instanceof Uint8Array ? message : JSON.stringify(message));
    return (await once(socket, event))[0];
  };
  const hello = (secret?: string) => send({ type: 'hello', protocol: PROTOCOL_VERSION, secret }, 'update');
  return { socket, hello, ask: (message: unknown) => send(message, 'answer') };
}

const problem = (code: string, text = '') => ({ error: { code, message: expect.stringContaining(text) } });

describe('HTTP', () => {
  test('a bad request gets its status and a clear message', async () => {
    const site = await serve();
    const post = (body: unknown, headers?: Record<string, string>) => site.call(paths.rooms, { body, headers });
    expect(await post('{"name": ')).toMatchObject({ status: 400, json: problem('bad-json') });
    expect(await post({ settings: { turns: 99 } })).toMatchObject({
      status: 400,
      json: problem('bad-request', 'settings.turns'),
    });
    expect(await post({ faction: 'sardaukar' })).toMatchObject({
      status: 400,
      json: problem('bad-request', 'atreides'),
    });
    expect(await post({ name: 'x'.repeat(65_536) })).toMatchObject({
      status: 413,
      json: problem('too-large', '65536 bytes'),
    });
    expect(await post('{}', { 'content-type': 'text/plain' })).toMatchObject({
      status: 415,
      json: problem('not-json'),
    });
    expect(await site.call(paths.room('%00'))).toMatchObject({ status: 404, json: problem('no-such-room') });
    expect(await site.call(paths.room('%E0'))).toMatchObject({ status: 400, json: problem('bad-request') });
    expect(await site.call('/api/nothing')).toMatchObject({ status: 404, json: problem('not-found') });
    expect((await post('\ufeff{\r\n"name": "Paul"\r\n}\r\n')).status).toBe(201);
  });

  test('a client is limited in its rate and its rooms, and told apart by a trusted proxy only', async () => {
    const from = (address: string) => ({ headers: { 'x-forwarded-for': address } });
    const direct = await serve({ limits: { requestRate: 2 } });
    await direct.call(paths.info, from('192.0.2.1'));
    await direct.call(paths.info, from('192.0.2.2'));
    const refused = await direct.call(paths.info, from('192.0.2.3'));
    expect(refused).toMatchObject({ status: 429, json: problem('too-fast', '2 in 10 seconds') });
    expect(Number(refused.headers.get('retry-after'))).toBeGreaterThan(0);
    expect((await direct.call('/healthz')).status).toBe(200);

    const proxied = await serve({ limits: { roomsPerClient: 2 }, trustProxy: ['loopback'] });
    const create = async (address: string) => (await proxied.call(paths.rooms, { body: {}, ...from(address) })).status;
    expect((await Promise.all([1, 2, 3, 4].map(() => create('192.0.2.1')))).sort()).toEqual([201, 201, 429, 429]);
    expect(await create('192.0.2.2')).toBe(201);
  });

  test.each([
    ['192.0.2.1', '192.0.2.1'],
    ['::ffff:192.0.2.1', '192.0.2.1'],
    ['2001:db8::1', '2001:db8:0:0'],
    ['2001:0DB8:0:0:5:6:7:8', '2001:db8:0:0'],
    ['2001:db8:0:1::', '2001:db8:0:1'],
  ])('%s counts as the client %s', (address, client) => expect(clientOf(address)).toBe(client));

  test('it describes itself, reports its health and metrics, and sets security headers', async () => {
    const site = await serve();
    const { json } = await site.call('/api/openapi.json');
    expect(json.paths['/api/rooms'].post.requestBody.content['application/json'].schema.properties).toHaveProperty(
      'settings',
    );
    expect(JSON.stringify(json.paths['/api/rooms/{room}/commands'])).toContain('request-undo');
    await site.connect(await site.create());
    expect((await site.call('/metrics')).text).toContain('\narrakis_sockets 1\n');
    const health = await site.call('/healthz');
    expect(health.json).toEqual({ ok: true });
    expect(health.headers.get('content-security-policy')).toContain("default-src 'self'");
    expect(health.headers.get('x-content-type-options')).toBe('nosniff');
    expect((await site.call(paths.info)).headers.get('cache-control')).toBe('no-store');
  });

  test('it serves the web client, and says so when that is not built', async () => {
    const webRoot = join(scratchFolder(), 'dist');
    const site = await serve({ webRoot });
    expect(await site.call('/')).toMatchObject({ status: 503, text: expect.stringContaining('not built') });
    mkdirSync(join(webRoot, 'assets'), { recursive: true });
    writeFileSync(join(webRoot, 'index.html'), '<p>Arrakis</p>');
    writeFileSync(join(webRoot, 'assets', 'app-1.js'), '// spice\n'.repeat(500));
    writeFileSync(join(webRoot, '..', 'outside.txt'), 'not for the web');
    for (const page of ['/', '/room/abc'])
      expect(await site.call(page)).toMatchObject({ status: 200, text: '<p>Arrakis</p>' });
    const { headers } = await site.call('/assets/app-1.js');
    expect([headers.get('content-encoding'), headers.get('cache-control')]).toEqual([
      'gzip',
      'max-age=31536000, immutable',
    ]);
    expect((await site.call('/assets/gone.js')).status).toBe(404);
    expect((await site.call('/..%2foutside.txt')).text).not.toContain('not for the web');
  });
});

describe('sockets', () => {
  test('only this site’s pages, and those of allowed origins, may connect', async () => {
    const site = await serve({ origins: ['https://friend.example'] });
    const { room } = await site.create();
    for (const origin of [site.url, 'https://friend.example']) await rawSocket(site, room, { origin });
    for (const origin of ['https://other.example', 'null', 'http://127.0.0.1:1']) {
      await expect(rawSocket(site, room, { origin })).rejects.toThrow('403');
    }
    const allowed = async (origin: string) =>
      (await site.call(paths.info, { headers: { origin } })).headers.get('access-control-allow-origin');
    expect([await allowed('https://friend.example'), await allowed('https://other.example')]).toEqual([
      'https://friend.example',
      null,
    ]);
    const asking = { origin: 'https://friend.example', 'access-control-request-method': 'DELETE' };
    const { headers } = await site.call(paths.info, { method: 'OPTIONS', headers: asking });
    expect(headers.get('access-control-allow-methods')).toContain('PATCH, DELETE');
  });

  test('a bad message gets a reason, and the socket stays usable', async () => {
    const site = await serve({ limits: { talkRate: 1 } });
    const { room, secret } = await site.create();
    const { ask, hello } = await rawSocket(site, room);
    const chat = (text: string) => ({ type: 'request', id: `n${text.length}`, command: { type: 'chat', text } });
    expect(await ask(chat('early'))).toMatchObject({ type: 'reply', reply: problem('no-hello') });
    await hello(secret);
    expect(await ask('{"type":')).toMatchObject({ type: 'error', fatal: false, ...problem('bad-json') });
    expect(await ask({ type: 'request', id: 'b', command: { type: 'win' } })).toMatchObject({
      id: 'b',
      reply: problem('bad-request'),
    });
    expect(await ask(chat('x'.repeat(70_000)))).toMatchObject({ type: 'reply', reply: problem('too-large') });
    expect(await ask(chat('hello'))).toMatchObject({ reply: { ok: true } });
    expect(await ask(chat('hello again'))).toMatchObject({ reply: problem('too-fast') });
    expect(await (await rawSocket(site, room)).ask({ type: 'hello', protocol: 99 })).toMatchObject({
      fatal: true,
      ...problem('wrong-protocol'),
    });
  });

  test('a message too large to read costs the client that message, not the room', async () => {
    const site = await serve();
    const host = await site.connect(await site.create());
    expect(codeOf(await host.send({ type: 'chat', text: 'x'.repeat(300_000) }))).toBe('too-large');
    await host.must({ type: 'chat', text: 'Shorter, then' });
  });

  test('a client is limited in its sockets, and one that floods is dropped', async () => {
    const site = await serve({ limits: { socketsPerClient: 1, requestRate: 10 } });
    const { room } = await site.create();
    const { socket, hello } = await rawSocket(site, room);
    await hello();
    const second = new WebSocket(site.url.replace('http', 'ws') + paths.socket(room));
    expect(String((await once(second, 'close'))[1])).toBe('too-many-sockets');
    for (let sent = 0; sent < 50; sent++) socket.send('{"type":"ping"}');
    expect(String((await once(socket, 'close'))[1])).toBe('too-fast');
  });

  test('a client that does not read its socket is dropped, and the room goes on', async () => {
    const site = await serve({ limits: { unreadBytes: 100_000, chatLength: 60_000 } });
    const created = await site.create();
    const host = await site.connect(created);
    const deaf = await rawSocket(site, created.room);
    await deaf.hello();
    deaf.socket.pause();
    const dropped = async () => (await site.call('/metrics')).text.includes('\narrakis_slow_sockets_total 1\n');
    for (let sent = 0; sent < 50 && !(await dropped()); sent++) {
      for (let each = 0; each < 20; each++) await host.must({ type: 'chat', text: 'x'.repeat(60_000) });
    }
    expect(await dropped()).toBe(true);
    expect(host.state.connection).toBe('open');
  });
});

describe('fuzzing', () => {
  const key = fc.oneof(
    fc.constantFrom(
      'type',
      'amount',
      'to',
      'faction',
      'settings',
      'orders',
      'text',
      'member',
      'card',
      'forces',
      '__proto__',
      'constructor',
    ),
    fc.string(),
  );
  const value = fc.oneof(
    fc.jsonValue({ maxDepth: 2 }),
    fc.integer({ min: -2, max: 30 }),
    fc.constantFrom('atreides', 'guild', 'ally', 'karama', '__proto__', '\u0000', '\ud800'),
  );
  const objectOf = (type: fc.Arbitrary<string>) =>
    fc.tuple(fc.dictionary(key, value, { maxKeys: 3 }), type).map(([rest, name]) => ({ ...rest, type: name }));
  const anyCommand = objectOf(fc.constantFrom(...commandSchema.options.map(({ shape }) => shape.type.value)));

  test('every message on a socket gets an answer, and none is a fault of the server’s', async () => {
    const { state, found: seat } = findPosition((game) => askedTo(game, 'bidding/bid'));
    const orders = { openWindows: 'pass', karamaWindows: 'pass' } as const;
    const { site, room, secrets, players } = await tableAt(state, { orders, settings: { paceMs: 10_000 } });
    const { ask, hello } = await rawSocket(site, room);
    await hello(secrets[seat]);
    const { promptId, view } = players[seat].play;
    const act = objectOf(fc.constantFrom(...view.prompt!.actions.filter((type) => type !== 'pass'))).map((action) => ({
      type: 'act',
      promptId,
      action,
    }));
    const request = fc.record({
      type: fc.constant('request'),
      id: fc.uuid(),
      command: fc.oneof(
        anyCommand.filter(({ type }) => type !== 'hand-over'),
        act,
      ),
    });
    const deep = `{"type":"request","id":"deep","command":{"type":"act","promptId":${promptId},"action":{"type":"bid","amount":${'['.repeat(30_000)}${']'.repeat(30_000)}}}}`;
    await fc.assert(
      fc.asyncProperty(
        fc.oneof(fc.string(), fc.uint8Array(), fc.json(), { weight: 8, arbitrary: request }),
        async (message) => {
          const frame = await ask(message);
          expect(frame.type).toMatch(/reply|error/);
          expect(JSON.stringify(frame)).not.toContain('internal-error');
        },
      ),
      { seed: 1, numRuns: 1000, examples: [[deep]] },
    );
    expect(await ask({ type: 'ping' })).toEqual({ type: 'pong' });
    expect(site.log()).toBe('');
  });

  test('no body makes a route fail', async () => {
    const database = scratchDatabase();
    const { room, secrets } = await seedRoom(database, Game.create(BASE_TABLE, 'fuzz').state);
    const site = await serve({ database });
    const route = fc.constantFrom(paths.rooms, paths.members(room), paths.recover(room), paths.commands(room));
    const fields = fc.dictionary(fc.constantFrom('name', 'faction', 'bot', 'settings', 'recovery', 'revoke'), value, {
      maxKeys: 2,
    });
    const body = fc.oneof(
      fc.string(),
      fc.json(),
      fields,
      fc.record({ id: fc.uuid(), command: anyCommand.filter(({ type }) => type !== 'hand-over') }),
    );
    await fc.assert(
      fc.asyncProperty(route, body, async (path, sent) => {
        const { status, json } = await site.call(path, { body: sent, secret: secrets.atreides });
        expect(status).toBeLessThan(500);
        if (status >= 400) expect(json.error.message).not.toBe('');
      }),
      { seed: 1, numRuns: 300 },
    );
    expect(site.log()).toBe('');
  });
});
