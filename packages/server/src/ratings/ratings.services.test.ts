import { parseReplay, type FactionId } from '@arrakis/engine';
import { expect, test } from 'vitest';
import { accountPaths, AS_ACCOUNT, botAccountPaths, deskPaths, paths, recordPaths } from '@arrakis/table/protocol';
import { lobbyOf, outcome, signUp, signUpAdmin, type SignedIn } from '../testing/accounts.js';
import { onEachDatabase } from '../testing/databases.js';
import { codeOf, type Player } from '../testing/player.js';
import { scratchDatabase, serve, type Site } from '../testing/site.js';

const profileOf = async (site: Site, { id }: SignedIn, headers = {}) =>
  (await site.call(recordPaths.profile(id), { headers })).json;

async function playOut(players: Player[]) {
  for (const player of players)
    player.autoplay(
      () => 0,
      () => undefined,
    );
  await Promise.all(players.map((player) => player.until(({ room }) => room!.status === 'finished')));
  return players[0]!.play.view.table.result!;
}

onEachDatabase((newDatabase) => {
  test('games that end together on two servers each count once, and a leaver comes last', async () => {
    const database = await newDatabase();
    const sites = [await serve({ database }), await serve({ database })];
    const [site] = sites as [Site];
    const accounts = [await signUp(site, 'Paul'), await signUp(site, 'Edric'), await signUp(site, 'Feyd')];
    const rooms = await Promise.all(sites.map((each) => lobbyOf(each, accounts, { rated: true })));
    const [result] = await Promise.all(
      rooms.map(async ({ players: [paul, edric, feyd] }) => {
        await paul!.must({ type: 'start' });
        await feyd!.must({ type: 'hand-over', bot: 'passive' });
        return playOut([paul!, edric!]);
      }),
    );
    // A later write of the finished room.
    await rooms[0]!.players[0]!.must({ type: 'rematch' });

    const profiles = await Promise.all(accounts.map((account) => profileOf(site, account)));
    for (const { rating, results, factions } of profiles) {
      expect([rating.games, results.length, factions[0].games]).toEqual([2, 2, 2]);
      expect(rating.points).toBe(1500 + results[0].change + results[1].change);
    }
    const expected = (seat: FactionId) => (result!.winners.includes(seat) ? 'won' : 'lost');
    expect(profiles.map(({ results }) => results[0].outcome)).toEqual([
      expected('atreides'),
      expected('guild'),
      'left',
    ]);
    expect(profiles[2].rating.points).toBeLessThan(
      Math.min(profiles[0].rating.points, profiles[1].rating.points, 1500),
    );

    const replay = await site.call(recordPaths.replay(profiles[0].results[0].game));
    expect(parseReplay(replay.text).ok).toBe(true);
    for (const { room } of rooms) expect(JSON.stringify(profiles) + replay.text).not.toContain(room);
    expect((await site.call(recordPaths.ranking)).json).toEqual([]);
  });
});

test('a rated game needs two accounts and no guest, and has no hints, undo or new limits', async () => {
  const site = await serve();
  const [paul, edric] = [await signUp(site, 'Paul'), await signUp(site, 'Edric')];
  const alone = await lobbyOf(site, [paul], { rated: true });
  expect(codeOf(await alone.players[0]!.send({ type: 'start' }))).toBe('too-few-players');
  const guest = await site.connect(await site.join(alone.room, 'Guest', 'guild'));
  await guest.must({ type: 'ready', ready: true });
  expect(codeOf(await alone.players[0]!.send({ type: 'start' }))).toBe('needs-account');

  const [host] = (await lobbyOf(site, [paul, edric], { rated: true })).players as [Player];
  await host.must({ type: 'start' });
  const forbidden = [
    { type: 'hint' },
    { type: 'undo' },
    { type: 'request-undo' },
    { type: 'configure', settings: { idleSeconds: 1 } },
    { type: 'configure', settings: { rated: false } },
  ] as const;
  for (const command of forbidden) expect(codeOf(await host.send(command))).toBe('rated-game');
});

test('nobody has a second seat in a rated game by way of their bot, and a ban covers the bot too', async () => {
  const database = scratchDatabase();
  const site = await serve({ database });
  const [paul, admin] = [await signUp(site, 'Paul'), await signUpAdmin(site, database)];
  const { token } = (await site.call(botAccountPaths.all, { body: { name: 'Omnius' }, headers: paul.headers })).json;
  const { room, players } = await lobbyOf(site, [paul], { rated: true });
  await site.call(paths.members(room), { body: { name: 'Omnius', faction: 'guild' }, secret: token });
  const bot = await site.connect({ room, secret: token });
  await bot.must({ type: 'ready', ready: true });
  expect(codeOf(await players[0]!.send({ type: 'start' }))).toBe('two-seats');
  await site.call(deskPaths.sanctions, { body: { act: 'ban', subject: `account:${paul.id}` }, headers: admin.headers });
  expect(codeOf(await bot.send({ type: 'ready', ready: false }))).toBe('banned');
});

test('whoever gives a rated seat away has left, and whoever takes it is not rated', async () => {
  const site = await serve();
  const [paul, edric, alia] = [await signUp(site, 'Paul'), await signUp(site, 'Edric'), await signUp(site, 'Alia')];
  const { room, players } = await lobbyOf(site, [paul, edric], { rated: true });
  await players[0]!.must({ type: 'start' });
  await players[1]!.must({ type: 'offer-seat' });
  const take = (headers = {}) =>
    site.call(paths.members(room), { body: { name: 'Alia', faction: 'guild' }, headers }).then(outcome);
  expect([await take(), await take(alia.headers)]).toEqual(['needs-account', 'ok']);
  await playOut([players[0]!, await site.connect({ room, secret: AS_ACCOUNT, headers: alia.headers })]);
  expect((await profileOf(site, edric)).results).toMatchObject([{ outcome: 'left', rated: true }]);
  expect(await profileOf(site, alia, alia.headers)).toMatchObject({ rating: null, results: [{ rated: false }] });
});

test('an unrated game is on its player’s profile for them alone, also one that they finished as a guest', async () => {
  const site = await serve();
  const guest = await site.create({
    bot: 'passive',
    settings: { factions: ['atreides', 'guild'], turns: 1, paceMs: 0 },
  });
  const player = await site.connect(guest);
  await player.must({ type: 'start' });
  await playOut([player]);
  await player.must({ type: 'rematch' });
  const next = player.state.room!.rematch!;

  const paul = await signUp(site, 'Paul');
  const { headers } = paul;
  await site.call(accountPaths.claim(guest.room), { body: { member: guest.member, secret: guest.secret }, headers });
  expect((await site.call(accountPaths.games, { headers })).json.games).toMatchObject([
    { room: next, status: 'lobby' },
  ]);
  expect(outcome(await site.call(paths.state(next), { secret: guest.secret }))).toBe('not-a-member');

  const { rating, results } = await profileOf(site, paul, headers);
  expect([rating, results]).toMatchObject([null, [{ seat: 'atreides', rated: false, change: null, hasReplay: true }]]);
  expect(await profileOf(site, paul)).toMatchObject({ results: [], factions: [] });
  const watch = (as = {}) => site.call(recordPaths.replay(results[0].game), { headers: as }).then(outcome);
  expect([await watch(headers), await watch()]).toEqual(['ok', 'no-such-game']);
});
