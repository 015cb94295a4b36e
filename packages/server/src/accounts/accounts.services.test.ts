import { expect, test, vi } from 'vitest';
import {
  accountPaths,
  alertsPath,
  AS_ACCOUNT,
  deskPaths,
  LISTINGS_PATH,
  paths,
  recordPaths,
} from '@arrakis/table/protocol';
import { resetPassword } from '../desk/upkeep.js';
import { cookiesOf, lobbyOf, outcome, PASSWORD, signUp, signUpAdmin } from '../testing/accounts.js';
import { onEachDatabase } from '../testing/databases.js';
import { openMailbox } from '../testing/mailbox.js';
import { scratchDatabase, serve, withStore, type Site } from '../testing/site.js';

const NEW_PASSWORD = 'fear is the mind-killer';

const signIn = (site: Site, name: string, password = PASSWORD) =>
  site.call(accountPaths.signIn, { body: { name, password } });
const whoIs = async (site: Site, headers: Record<string, string>) =>
  (await site.call(accountPaths.session, { headers })).json;

onEachDatabase((newDatabase) => {
  test('a guest’s seat comes along, and the account plays it from another device and another server', async () => {
    const database = await newDatabase();
    const [site, other] = [await serve({ database }), await serve({ database })];
    const guest = await site.create({ name: 'Paul', settings: { paceMs: 0, pace: 'day' } });
    const { room, member, secret, recovery } = guest;
    const before = await site.connect(guest);
    await before.must({ type: 'start' });
    await before.until(({ play }) => play?.view.prompt?.required);

    const { headers } = await signUp(site, 'Paul');
    const claim = (body: object) => site.call(accountPaths.claim(room), { body, headers }).then(outcome);
    expect(await claim({ member, secret: 'a guess' })).toBe('not-a-member');
    expect([await claim({ member, secret }), await claim({ member, secret })]).toEqual(['ok', 'ok']);
    expect(outcome(await site.call(paths.state(room), { secret }))).toBe('not-a-member');
    expect(outcome(await site.call(paths.recover(room), { body: { recovery } }))).toBe('bad-recovery');
    expect(outcome(await site.call(paths.members(room), { body: { name: 'Usul' }, headers }))).toBe('already-a-member');

    const phone = cookiesOf(await signIn(site, ' PAUL '));
    const { games } = (await other.call(accountPaths.games, { headers: phone })).json;
    expect(games).toMatchObject([{ room, seat: 'atreides', due: true, pace: 'day' }]);
    const after = await other.connect({ room, secret: AS_ACCOUNT, headers: phone });
    expect(after.play.view.secrets).toEqual(before.play.view.secrets);
    await after.must({ type: 'hand-over', bot: 'passive' });
    await after.must({ type: 'pause', wanted: true });
    expect((await site.call(accountPaths.games, { headers })).json.games).toMatchObject([
      { due: false, botPlaying: true },
    ]);

    await site.call(accountPaths.signOut, { body: {}, headers: phone });
    expect(await after.send({ type: 'take-back' })).toMatchObject({ error: { code: 'not-signed-in' } });
  });

  test('an address works only once it is confirmed, and each mailed link only once', async () => {
    const { mails, options } = await openMailbox();
    const site = await serve({
      database: await newDatabase(),
      mail: options,
      publicUrl: 'https://dune.example',
      limits: { linksPerHour: 9 },
    });
    const [paul, feyd] = [await signUp(site, 'Paul'), await signUp(site, 'Feyd')];
    const post = (path: string, body: object, headers = {}) => site.call(path, { body, headers });
    const nextToken = async (page: string) => {
      const { text } = await vi.waitUntil(() => mails.shift(), { timeout: 30_000 });
      return new RegExp(`https://dune.example/#/account/${page}/(\\S+)`).exec(text!)![1];
    };
    const email = 'paul@example.org';
    await post(accountPaths.email, { email: ' Paul@Example.org', password: PASSWORD }, paul.headers);
    const confirming = { token: await nextToken('confirm-email') };
    expect(outcome(await post(accountPaths.askForLink, { email, to: 'reset-password' }))).toBe('ok');
    expect(outcome(await post(accountPaths.confirmEmail, confirming, feyd.headers))).toBe('dead-link');
    expect(outcome(await post(accountPaths.confirmEmail, confirming, paul.headers))).toBe('ok');
    expect(await whoIs(site, paul.headers)).toMatchObject({ email, sendsMail: true });

    await post(accountPaths.askForLink, { email, to: 'sign-in' });
    const link = { token: await nextToken('sign-in') };
    expect((await whoIs(site, cookiesOf(await post(accountPaths.signInByLink, link)))).account.name).toBe('Paul');
    expect(outcome(await post(accountPaths.signInByLink, link))).toBe('dead-link');

    await post(accountPaths.email, { email, password: PASSWORD }, feyd.headers);
    const stolen = { token: await nextToken('confirm-email') };
    expect(outcome(await post(accountPaths.confirmEmail, stolen, feyd.headers))).toBe('address-taken');

    await post(accountPaths.askForLink, { email, to: 'reset-password' });
    const reset = { token: await nextToken('reset-password'), newPassword: NEW_PASSWORD };
    expect(outcome(await post(accountPaths.resetPassword, reset))).toBe('ok');
    expect(outcome(await post(accountPaths.resetPassword, reset))).toBe('dead-link');
    expect((await whoIs(site, paul.headers)).account).toBeNull();
    expect(outcome(await signIn(site, 'Paul', NEW_PASSWORD))).toBe('ok');
    expect([mails, site.log().includes(email), site.log().includes(reset.token!)]).toEqual([[], false, false]);
  });

  test('the link in an account’s mail stops all mail to that address, until its owner allows it again', async () => {
    const { mails, options } = await openMailbox();
    const site = await serve({ database: await newDatabase(), mail: options, limits: { linksPerHour: 20 } });
    const [paul, feyd] = [await signUp(site, 'Paul'), await signUp(site, 'Feyd')];
    const email = 'paul@example.org';
    const post = async (path: string, body = {}, headers = {}) => site.call(path, { body, headers });
    const setAddress = async ({ headers }: typeof paul, email: string) =>
      outcome(await post(accountPaths.email, { email, password: PASSWORD }, headers));
    const nextMail = () => vi.waitUntil(() => mails.shift(), { timeout: 30_000 });

    await setAddress(paul, email);
    const { text, headerLines } = await nextMail();
    await post(accountPaths.confirmEmail, { token: /confirm-email\/(\S+)/.exec(text!)![1] }, paul.headers);
    const stop = /\/mail\/stop\/\S+/.exec(text!)![0];
    expect(headerLines.find(({ key }) => key === 'list-unsubscribe')!.line).toContain(stop);
    expect((await site.call(stop)).text).toContain('Yes, stop it');
    expect((await post(`${stop.slice(0, -8)}AAAAAAAA`)).status).toBe(404);
    await post(stop);

    expect(outcome(await post(accountPaths.askForLink, { email, to: 'sign-in' }))).toBe('ok');
    expect(await setAddress(feyd, 'PAUL@example.org')).toBe('mail-stopped');
    expect(outcome(await post(alertsPath(), { kind: 'mail', address: email }, feyd.headers))).toBe('gone');
    await setAddress(feyd, 'feyd@example.org');
    expect((await nextMail()).recipients).toEqual(['feyd@example.org']);

    await post(/action="(.+?)"/.exec((await site.call(stop)).text)![1]!);
    await post(accountPaths.askForLink, { email, to: 'reset-password' });
    expect(await nextMail()).toMatchObject({ subject: 'A new password for Arrakis' });

    await post(stop);
    expect(await whoIs(site, paul.headers)).toMatchObject({ mailStopped: true });
    expect(await setAddress(paul, email)).toBe('ok');
    expect([(await whoIs(site, paul.headers)).mailStopped, mails]).toEqual([false, []]);
  });

  test('an export holds what the account said, and deleting it leaves no name or word, and the game going', async () => {
    const database = await newDatabase();
    const site = await serve({ database });
    const [paul, edric] = [await signUp(site, 'Muad’Dib'), await signUp(site, 'Edric')];
    const { room, players } = await lobbyOf(site, [paul, edric], { rated: true });
    const [host, guest] = players;
    await host!.must({ type: 'start' });
    await host!.must({ type: 'chat', text: 'Long live the fighters' });
    await guest!.must({ type: 'chat', text: 'The Guild does not take your orders' });

    const { json, text } = await site.call(accountPaths.export, { headers: paul.headers });
    expect(json).toMatchObject({
      account: { name: 'Muad’Dib' },
      rooms: [{ room, chat: [{ text: 'Long live the fighters' }] }],
    });
    expect(text).not.toMatch(/your orders|password|token/i);

    const remove = (password: string) => site.call(accountPaths.delete, { body: { password }, headers: paul.headers });
    expect([outcome(await remove('a guess')), outcome(await remove(PASSWORD))]).toEqual(['wrong-password', 'ok']);
    expect(outcome(await signIn(site, 'Muad’Dib'))).toBe('wrong-password');
    expect(outcome(await site.call(recordPaths.profile(paul.id)))).toBe('no-such-account');
    const state = await site.call(paths.state(room));
    expect(state.text).not.toMatch(/Muad|fighters"|Long live/);
    expect(state.json.room).toMatchObject({ host: guest!.state.you!.member, seats: [{ botPlaying: true }, {}] });

    guest!.autoplay(
      () => 0,
      () => undefined,
    );
    await guest!.until(({ room }) => room!.status === 'finished');
    expect((await site.call(recordPaths.profile(edric.id))).json.rating.points).toBeGreaterThan(1500);
    const stored = await withStore(database, (store) =>
      store.query((db) =>
        Promise.all(
          (['accounts', 'memberships', 'results', 'ratings', 'credentials', 'sessions'] as const).map((table) =>
            db.selectFrom(table).selectAll().execute(),
          ),
        ),
      ),
    );
    expect(JSON.stringify(stored)).not.toContain(paul.id);
  });

  test('a name is one account’s, however it is spelt and however many ask at once', async () => {
    const site = await serve({ database: await newDatabase() });
    const ask = (name: string) => site.call(accountPaths.signUp, { body: { name, password: PASSWORD } }).then(outcome);
    expect((await Promise.all([ask('Léto II'), ask('Léto II')])).sort()).toEqual(['name-taken', 'ok']);
    for (const name of ['le\u0301to  ii', 'Ｌéto II', 'Lé\u200bto II']) expect(await ask(name)).toBe('name-taken');
    expect([await ask('\u3164'), await ask('x'.repeat(33))]).toEqual(['empty-name', 'name-too-long']);
    for (const name of ['\0', '', "' or 1=1 --"]) expect(outcome(await signIn(site, name))).toBe('wrong-password');
  });
});

test('deleting an account reaches a closed room, a listed lobby and a room that it has left', async () => {
  const database = scratchDatabase();
  const site = await serve({ database });
  const [paul, admin] = [await signUp(site, 'Paul'), await signUpAdmin(site, database)];
  const onRoom = (room: string, act: string) =>
    site.call(deskPaths.room(room), { body: { act }, headers: admin.headers });
  const [closed, listed, left] = [
    await lobbyOf(site, [paul]),
    await lobbyOf(site, [paul]),
    await lobbyOf(site, [paul, admin]),
  ];
  for (const { players } of [closed, listed, left]) await players[0]!.must({ type: 'chat', text: 'I am Paul' });
  await closed.players[0]!.must({ type: 'start' });
  await onRoom(closed.room, 'close');
  await listed.players[0]!.must({ type: 'list', listed: true });
  await left.players[0]!.send({ type: 'remove', member: left.players[0]!.state.you!.member });

  expect(outcome(await site.call(accountPaths.delete, { body: { password: PASSWORD }, headers: paul.headers }))).toBe(
    'ok',
  );
  await onRoom(closed.room, 'restore');
  for (const { room } of [closed, listed, left]) {
    const { text } = await site.call(paths.state(room));
    expect([text.includes('(deleted)'), text.includes('Paul')]).toEqual([true, false]);
  }
  expect((await site.call(LISTINGS_PATH)).json.listings).toEqual([]);
});

test('a new password, from its owner or from the operator, signs the other devices out', async () => {
  const database = scratchDatabase();
  const site = await serve({ database });
  const { headers } = await signUp(site, 'Paul');
  const phone = cookiesOf(await signIn(site, 'Paul'));
  const changed = await site.call(accountPaths.password, {
    body: { password: PASSWORD, newPassword: NEW_PASSWORD },
    headers,
  });
  expect([(await whoIs(site, phone)).account, (await whoIs(site, cookiesOf(changed))).account.name]).toEqual([
    null,
    'Paul',
  ]);
  expect(outcome(await signIn(site, 'Paul'))).toBe('wrong-password');
  const given = await resetPassword(database, 'paul');
  expect((await whoIs(site, cookiesOf(changed))).account).toBeNull();
  expect(outcome(await signIn(site, 'Paul', given))).toBe('ok');
});

test('the cookie is kept from scripts and other sites, and is secure behind a proxy with TLS that does not say so', async () => {
  const site = await serve();
  const body = { name: 'Paul', password: PASSWORD };
  const made = await site.call(accountPaths.signUp, { body, headers: { origin: site.url.replace('http', 'https') } });
  expect(made.headers.getSetCookie()).toEqual([expect.stringMatching(/^__Secure-.*HttpOnly; Secure; SameSite=Lax/)]);
  expect((await whoIs(site, cookiesOf(made))).account.name).toBe('Paul');
  const origin = 'https://elsewhere.example';
  const headers = { ...cookiesOf(await signIn(site, 'Paul')), origin };
  expect(outcome(await site.call(accountPaths.signIn, { body, headers: { origin } }))).toBe('bad-origin');
  for (const path of [accountPaths.signOut, paths.rooms])
    expect(outcome(await site.call(path, { body: {}, headers }))).toBe('bad-origin');
});

test('signing up, guessing and mail are limited by client, and by the name or address that they are aimed at', async () => {
  const { options } = await openMailbox();
  const limits = { signUpsPerHour: 1, signInsPerHour: 2, linksPerHour: 1 };
  const site = await serve({ limits, mail: options, trustProxy: ['loopback'] });
  const from = (client: number, path: string, body: object) =>
    site.call(path, { body, headers: { 'x-forwarded-for': `192.0.2.${client}` } }).then(outcome);
  const guess = (client: number, name: string) => from(client, accountPaths.signIn, { name, password: 'a guess' });
  const mail = (client: number, email: string) => from(client, accountPaths.askForLink, { email, to: 'sign-in' });
  const make = (name: string) => from(1, accountPaths.signUp, { name, password: PASSWORD });
  expect([await make('Paul'), await make('Alia')]).toEqual(['ok', 'too-fast']);
  expect([await guess(1, 'A'), await guess(1, 'B'), await guess(1, 'C')]).toEqual([
    'wrong-password',
    'wrong-password',
    'too-fast',
  ]);
  for (const client of [2, 2, 3, 3]) expect(await guess(client, 'Paul')).toBe('wrong-password');
  expect(await guess(4, 'PAUL')).toBe('too-fast');
  expect([await mail(1, 'a@example.org'), await mail(1, 'b@example.org'), await mail(2, 'a@example.org')]).toEqual([
    'ok',
    'too-fast',
    'too-fast',
  ]);
});
