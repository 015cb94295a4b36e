/** `build:DIR:NAME` names a built-in bot of another checkout or installed release. Nothing here runs that build's code. */
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { hashOfCode } from '../farm/build-id.js';
import { InputError, quoted } from '../input/error.js';
import { onDisk } from '../input/system.js';

/** The colon of a Windows drive belongs to the folder. */
const BUILD_BOT = /^build:\s*((?:[a-z]:[\\/])?[^:]+?)\s*:\s*([^:]+?)\s*(?::\s*(.+))?$/i;

/** Where the packages lie: in a checkout, in a release, and in a project that has installed a release. */
const LAYOUTS = ['packages', 'lib/node_modules/@arrakis', 'node_modules/arrakis/lib/node_modules/@arrakis'];

export interface BuildBotName {
  /** As the user typed it. */
  folder: string;
  level: string;
  weightsPath: string | undefined;
}

/** The folders of a build's compiled code. */
export interface BuildCode {
  engine: string;
  bots: string;
}

export const isBuildBot = (name: string): boolean => /^build:/i.test(name);

export function splitBuildBot(name: string): BuildBotName {
  const [, folder, level, weightsPath] = BUILD_BOT.exec(name) ?? [];
  if (!folder || !level)
    throw new InputError(`${quoted(name)} needs a folder and one of its bots, as in build:../main:hard.`);
  return { folder, level: level.toLowerCase(), weightsPath };
}

/** A shell expands `~` only at the start of a word. */
const absolute = (folder: string): string => resolve(folder.replace(/^~(?=[\\/]|$)/, homedir));

export function findBuild(folder: string): BuildCode {
  const root = absolute(folder);
  if (!existsSync(root)) throw new InputError(`Cannot read the build ${folder}: there is no such folder.`);
  const found = LAYOUTS.map((layout) => ({
    engine: join(root, layout, 'engine', 'dist'),
    bots: join(root, layout, 'bots', 'dist'),
  })).find((code) => Object.values(code).every((dist) => existsSync(join(dist, 'index.js'))));
  if (found) return found;
  throw new InputError(
    existsSync(join(root, 'packages', 'engine'))
      ? `The checkout ${folder} is not built. Run "pnpm install && pnpm build:farm" in it.`
      : `${folder} is no build of Arrakis. Name a built checkout, or a folder where the arrakis package is installed.`,
  );
}

/** Changes with any code that the build's bots run. */
export function buildFingerprint(folder: string): string {
  const { engine, bots } = findBuild(folder);
  return onDisk(`read the build ${folder}`, () => hashOfCode([engine, bots]));
}

/** Whether two names mean one bot of one folder, however the folder is spelled. */
export function isSameBuildBot(one: string, other: string): boolean {
  const [a, b] = [splitBuildBot(one), splitBuildBot(other)];
  return a.level === b.level && absolute(a.folder) === absolute(b.folder);
}
