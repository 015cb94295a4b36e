import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { Game } from '@arrakis/engine';
import type { FastifyInstance } from 'fastify';
import { sql } from 'kysely';
import { pino } from 'pino';
import { expect, onTestFinished, test } from 'vitest';
import { alertsPath, AS_ACCOUNT, botAccountPaths, commandSchema, deskPaths, paths } from '@arrakis/table/protocol';
import { BASE_TABLE } from '@arrakis/table/testing';
import { newSecret } from '../secrets.js';
import { Store } from '../store/store.js';
import { signUp, signUpAdmin } from '../testing/accounts.js';
import { onEachDatabase } from '../testing/databases.js';
import { codeOf } from '../testing/player.js';
import { openReceiver } from '../testing/receiver.js';
import { scratchFolder, seedRoom, serve } from '../testing/site.js';
import { CALLERS, COMMANDS, members, ROUTES } from '../testing/who-may.js';

interface Caller {
  secret?: string;
  recovery?: string;
  headers?: Record<string, string>;
}

/** The routes of the next server that starts, as Fastify itself is told them. */
function watchRoutes(): string[] {
  const routes: string[] = [];
  const watch = (message: unknown) =>
    void (message as { fastify: FastifyInstance }).fastify.addHook('onRoute', ({ method, url }) => {
      for (const each of [method].flat()) if (each !== 'HEAD') routes.push(`${each} ${url}`);
    });
  subscribe('fastify.initialization', watch);
  onTestFinished(() => void unsubscribe('fastify.initialization', watch));
  return routes;
}

/** A game that waits for its host, who has a bot account and a webhook; and each caller's credentials. */
async function setUp(database: string) {
  const webRoot = scratchFolder();
  writeFileSync(join(webRoot, 'index.html'), 'The table');
  const site = await serve({ database, webRoot, metricsToken: 'a token', allowAlertsTo: ['127.0.0.1'] });
  const [paul, feyd, alia] = [await signUp(site, 'Paul'), await signUp(site, 'Feyd'), await signUp(site, 'Alia')];
  const { room } = await seedRoom(database, Game.create(BASE_TABLE, 'guards').state, {
    accounts: { atreides: paul.id },
  });
  const joinAs = async (name: string, headers = {}) =>
    (await site.call(paths.members(room), { body: { name }, headers })).json;
  const rabban = await joinAs('Rabban');
  const callers: Record<(typeof CALLERS)[number], Caller> = {
    stranger: {},
    outsider: await site.create(),
    bannedGuest: rabban,
    bannedAccount: { ...(await joinAs('Feyd', feyd.headers)), secret: AS_ACCOUNT, headers: feyd.headers },
    nonAdmin: { ...(await joinAs('Alia', alia.headers)), secret: AS_ACCOUNT, headers: alia.headers },
  };
  const admin = await signUpAdmin(site, database);
  for (const subject of [`guest:${rabban.member}`, `account:${feyd.id}`])
    await site.call(deskPaths.sanctions, { body: { act: 'ban', subject, room }, headers: admin.headers });

  const make = async (path: string, body: object) => (await site.call(path, { body, headers: paul.headers })).json.id;
  const values: Record<string, string> = {
    room,
    host: (await site.call(paths.room(room))).json.host,
    account: paul.id,
    id: paul.id,
    bot: await make(botAccountPaths.all, { name: 'Omnius' }),
    channel: await make(alertsPath(), { kind: 'webhook', url: (await openReceiver()).url }),
    token: newSecret(),
  };
  const fill = (text: string, { recovery = 'none' }: Caller) =>
    text.replace(/:(room|host|account|id|bot|channel|token|recovery)\b/g, (_, name) => values[name] ?? recovery);

  const reader = await Store.open(database, pino({ level: 'silent' }));
  onTestFinished(() => reader.close());
  const tables = (await reader.query((db) => db.introspection.getTables())).filter(({ name }) => name !== 'settings');
  expect(tables.map(({ name }) => name)).toContain('rooms');
  const rowsOf = async ({ name }: { name: string }) => {
    const { rows } = await reader.query((db) => sql`select * from ${sql.table(name)}`.execute(db));
    return rows.map((row) => JSON.stringify(row)).sort();
  };
  const contents = () => Promise.all(tables.map(rowsOf));

  /** Each caller's answer, marked if it was a refusal that changed the database all the same. */
  async function answers(attempt: (caller: Caller) => Promise<string>): Promise<string[]> {
    const given = [];
    for (const name of CALLERS) {
      const before = await contents();
      const answer = await attempt(callers[name]);
      given.push(
        answer === 'ok' || isDeepStrictEqual(before, await contents()) ? answer : `${answer}, but with a change`,
      );
    }
    return given;
  }

  async function call(route: string, body: object | undefined, caller: Caller): Promise<string> {
    const [method, path] = route.split(' ') as [string, string];
    const response = await fetch(site.url + fill(path, caller).replace('*', ''), {
      method,
      body: body && fill(JSON.stringify(body), caller),
      headers: {
        ...(body && { 'content-type': 'application/json' }),
        ...(caller.secret && { authorization: `Bearer ${caller.secret}` }),
        ...caller.headers,
      },
    });
    const text = await response.text();
    return response.ok ? 'ok' : text.startsWith('{') ? JSON.parse(text).error.code : String(response.status);
  }

  const connect = (caller: Caller) => site.connect({ ...caller, room });
  return { site, answers, call, connect, fill };
}

onEachDatabase((newDatabase) => {
  test('every route answers each kind of caller as the table says, and a refusal changes nothing', async () => {
    const routes = watchRoutes();
    const { site, answers, call, connect } = await setUp(await newDatabase());
    expect(Object.keys(ROUTES).sort()).toEqual([...new Set(routes)].sort());
    for (const [route, [expected, body]] of Object.entries(ROUTES)) {
      const given = await answers(async (caller) =>
        route.endsWith('/socket') ? ((await connect(caller)).state.problem?.code ?? 'ok') : call(route, body, caller),
      );
      expect.soft(given, route).toEqual(expected);
    }
    expect(site.log()).not.toContain('"level":50');
  });

  test('so does every command, by HTTP and on a socket', async () => {
    const { site, answers, call, connect, fill } = await setUp(await newDatabase());
    expect(Object.keys(COMMANDS).sort()).toEqual(commandSchema.options.map(({ shape }) => shape.type.value).sort());
    const sockets = new Map<Caller, Awaited<ReturnType<typeof connect>>>();
    for (const [type, [answer, fields]] of Object.entries(COMMANDS)) {
      const command = JSON.parse(fill(JSON.stringify({ type, ...fields }), {}));
      const byHttp = await answers((caller) => call(`POST ${paths.commands(':room')}`, { id: type, command }, caller));
      const onSocket = await answers(async (caller) => {
        if (!sockets.has(caller)) sockets.set(caller, await connect(caller));
        return codeOf(await sockets.get(caller)!.send(command));
      });
      expect.soft({ byHttp, onSocket }, type).toEqual({ byHttp: members(answer), onSocket: members(answer) });
    }
    expect(site.log()).not.toContain('"level":50');
  });
});
