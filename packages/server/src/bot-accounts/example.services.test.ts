import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { botAccountPaths } from '@arrakis/table/protocol';
import { signUp } from '../testing/accounts.js';
import { scratchDatabase, serve, storedMoves } from '../testing/site.js';

const ROOT = fileURLToPath(new URL('../../../..', import.meta.url));

async function connect(token: string, ...flags: string[]) {
  const env = { ...process.env, ARRAKIS_TOKEN: token };
  const child = spawn(process.execPath, ['examples/connect.mjs', ...flags], { cwd: ROOT, env });
  onTestFinished(() => void child.kill());
  const [[code], out, errors] = await Promise.all([once(child, 'exit'), text(child.stdout), text(child.stderr)]);
  return { code, out, errors };
}

test('the example connects two programs, which play a game to its end through a restart of the server', async () => {
  const database = scratchDatabase();
  const site = await serve({ database });
  const { headers } = await signUp(site, 'Ix');
  const factions = ['atreides', 'harkonnen', 'emperor'] as const;
  const settings = { rules: 'advanced' as const, factions: [...factions], turns: 2, paceMs: 0, countdownSeconds: 600 };
  const created = await site.create({ faction: null, bot: 'easy', settings });
  const host = await site.connect(created);
  const invitation = `${site.url}/#/room/${created.room}`;
  const runs = [];
  for (const [index, name] of ['wanderer', 'bidder'].entries()) {
    const { token } = (await site.call(botAccountPaths.all, { headers, body: { name } })).json;
    runs.push(
      connect(token, invitation, `exec:python3 examples/${name}.py`, '--name', name, '--faction', factions[index]!),
    );
  }
  await host.until(({ room }) => room!.members.filter(({ bot, ready }) => bot && ready).length === 2);
  await host.must({ type: 'start' });
  await host.until(({ play }) => play?.view.table.turn);
  await site.stop();
  await serve({ database, port: site.port });

  for (const { code, out, errors } of await Promise.all(runs)) {
    expect([code, out]).toEqual([0, expect.stringContaining('The game is over')]);
    expect(errors).not.toContain('stands in');
  }
  const acts = (await storedMoves(database, created.room)).flatMap(({ act }) => act ?? []);
  expect(new Set(acts.filter(({ by }) => by === 'person').map(({ seat }) => seat))).toEqual(
    new Set(factions.slice(0, 2)),
  );
  expect(await connect('bot.wrong', invitation, 'easy')).toMatchObject({ code: 1 });
});
