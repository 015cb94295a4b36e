import type { Command } from 'commander';
import {
  backUp,
  formatRooms,
  listAdmins,
  listRooms,
  noteBackup,
  removeRooms,
  resetPassword,
  setRole,
} from './upkeep.js';

export function addOperatorCommands(program: Command, print: (text: string) => Promise<void>): void {
  const database = (): string => program.opts<{ database: string }>().database;

  program
    .command('backup')
    .description('copy the SQLite store named by --database, even while a server is using it')
    .argument('<file>', 'the new file')
    .action(async (file: string) => {
      await backUp(database(), file);
      await print(`Copied ${database()} to ${file}`);
    });

  program
    .command('backup-made')
    .description('tell the operator’s desk that another program, such as pg_dump, has just made a backup')
    .action(async () => {
      await noteBackup(database());
      await print('Noted');
    });

  const rooms = program.command('rooms').description('list or remove the rooms in --database');
  rooms
    .command('list', { isDefault: true })
    .description('list the rooms, the last changed first')
    .option('--json', 'print JSON')
    .action(async ({ json }: { json?: boolean }) => {
      const summaries = await listRooms(database());
      await print(json ? JSON.stringify(summaries) : formatRooms(summaries));
    });
  rooms
    .command('remove')
    .description('remove rooms for good, with their games and chat')
    .argument('<rooms...>', 'their ids')
    .action(async (ids: string[]) => {
      await removeRooms(database(), ids);
      await print(ids.map((id) => `Removed ${id}`).join('\n'));
    });

  const admins = program.command('admins').description('list, make or unmake the accounts that may use /admin');
  admins
    .command('list', { isDefault: true })
    .description('list the admins')
    .action(async () => print((await listAdmins(database())).join('\n') || 'There are no admins.'));
  admins
    .command('add')
    .description('make an account an admin')
    .argument('<name>', 'the account’s name')
    .action(async (name: string) => {
      await setRole(database(), name, 'admin');
      await print(`${name} is an admin, and can open /admin.`);
    });
  admins
    .command('remove')
    .description('make an admin an ordinary player again')
    .argument('<name>', 'the account’s name')
    .action(async (name: string) => {
      await setRole(database(), name, 'player');
      await print(`${name} is not an admin.`);
    });

  program
    .command('reset-password')
    .description('print a new password for an account, sign all its devices out and remove its passkeys')
    .argument('<name>', 'the account’s name')
    .action(async (name: string) => print(await resetPassword(database(), name)));
}
