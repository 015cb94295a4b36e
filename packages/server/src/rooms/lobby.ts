// Making a room and setting its table.
import { BOT_NAMES } from '@arrakis/bots';
import { FACTION_IDS, createGame, type FactionId, type GameConfig } from '@arrakis/engine';
import type { z } from 'zod';
import type { Limits } from '../limits.js';
import {
  countdownFor,
  isSlow,
  PACE_LIMITS,
  spanOf,
  type createRoomSchema,
  type Credentials,
  type Settings,
} from '@arrakis/table/protocol';
import { Refusal } from '../refusal.js';
import { newRoomId } from '../secrets.js';
import type { Draft } from './draft.js';
import { checkPool, keepDrawInStep, requireDealt } from './faction-draw.js';
import { begin } from './match.js';
import { admit, clearReadiness, requireHost, requireLobby, sharesTheLead } from './people.js';
import { RECORD_FORMAT, type Person, type RoomRecord } from './record.js';

const DEFAULT_SETTINGS: Settings = {
  rules: 'basic',
  factions: FACTION_IDS.slice(0, 6),
  modules: [],
  turns: 10,
  pace: 'live',
  paceMs: 700,
  ...PACE_LIMITS.live,
};
const DEFAULT_BOT = 'medium';
const TIMING: readonly string[] = ['pace', 'paceMs', ...Object.keys(PACE_LIMITS.live)];

export function checkBot(name: string, names: readonly string[]): string {
  if (!names.includes(name)) throw new Refusal('no-such-bot', `The bots are ${names.join(', ')}.`, 400);
  return name;
}

const configOf = ({ rules, factions, modules, houseRules, turns }: Settings): GameConfig => ({
  rules,
  factions,
  modules,
  ...(houseRules?.length && { houseRules }),
  turns,
});

function applySettings(record: RoomRecord, changes: Partial<Settings>): void {
  const { pace = record.settings.pace } = changes;
  const settings = { ...record.settings, ...(pace !== record.settings.pace && PACE_LIMITS[pace]), ...changes };
  // A countdown that nobody chose follows the windows' own time.
  if (
    changes.countdownSeconds === undefined &&
    settings.countdownSeconds === countdownFor(record.settings.windowSeconds)
  )
    settings.countdownSeconds = countdownFor(settings.windowSeconds);
  try {
    createGame(configOf(settings), 'trial');
  } catch (error) {
    throw new Refusal('bad-settings', error instanceof Error ? error.message : String(error), 400);
  }
  checkPool(settings);
  record.settings = settings;
  record.chairs = settings.factions.map(
    (faction) =>
      record.chairs.find((chair) => chair.faction === faction) ?? {
        faction,
        bot: record.defaultBot,
        handedOver: false,
      },
  );
  for (const person of record.people) {
    if (person.seat && !settings.factions.includes(person.seat)) person.seat = null;
  }
}

export function newRoom(
  { name, settings, faction, bot, listed }: z.output<typeof createRoomSchema>,
  limits: Limits,
  account?: string,
  bots: readonly string[] = BOT_NAMES,
): { record: RoomRecord; credentials: Credentials } {
  const record: RoomRecord = {
    format: RECORD_FORMAT,
    id: newRoomId(),
    status: 'lobby',
    host: '',
    settings: DEFAULT_SETTINGS,
    defaultBot: checkBot(bot ?? DEFAULT_BOT, bots),
    listed,
    people: [],
    chairs: [],
    chatLength: 0,
    match: null,
    undoVote: null,
    rematch: null,
    previous: null,
  };
  applySettings(record, settings);
  const credentials = admit(
    record,
    limits,
    name,
    faction === undefined ? record.settings.factions[0] : faction,
    account,
  );
  record.host = credentials.member;
  return { record, credentials };
}

export function configure(draft: Draft, person: Person, changes: Partial<Settings>): void {
  const { record } = draft;
  requireHost(record, person);
  const changed = (Object.keys(changes) as (keyof Settings)[]).filter(
    (key) => JSON.stringify(changes[key]) !== JSON.stringify(record.settings[key]),
  );
  if (changed.length === 0) return;
  if (changed.some((key) => !TIMING.includes(key))) requireLobby(record);
  const seated = record.people.filter(({ seat }) => seat);
  const before = record.settings;
  applySettings(record, changes);
  keepDrawInStep(draft, person, changed);
  for (const { name } of seated.filter(({ seat }) => !seat))
    draft.notice(person, `took the faction of ${name} off the table, which leaves ${name} without a seat.`);
  if (record.status === 'lobby') return clearReadiness(record);
  if (changed.every((key) => key === 'paceMs')) return;
  record.wasSlow ||= isSlow(before);
  if (record.status === 'playing') draft.host((sitting) => sitting.limitsChanged(before));
  // Shorter time limits let a host put bots on other people's seats, so the table is told.
  const { idleSeconds, windowSeconds, countdownSeconds, bankSeconds } = record.settings;
  const limits = `${spanOf(idleSeconds)} for a decision, ${spanOf(countdownSeconds)} for a countdown and ${spanOf(windowSeconds)} for a window`;
  draft.notice(
    person,
    `set the time limits to ${limits}${bankSeconds > 0 ? `, with a bank of ${spanOf(bankSeconds)}` : ''}.`,
  );
}

export function setBot(draft: Draft, person: Person, faction: FactionId, bot: string): void {
  requireHost(draft.record, person);
  requireLobby(draft.record);
  const chair = draft.chair(faction);
  if (chair.bot !== bot) clearReadiness(draft.record);
  chair.bot = checkBot(bot, draft.roster.names);
}

export function start(draft: Draft, person: Person, seed: string): void {
  const { record } = draft;
  if (!sharesTheLead(record, person)) requireHost(record, person);
  requireLobby(record);
  requireDealt(record);
  const unready = record.people.filter((other) => other.seat && !other.ready && other !== person);
  if (unready.length > 0) throw new Refusal('not-ready', `Not ready: ${unready.map(({ name }) => name).join(', ')}.`);
  person.ready = true;
  begin(draft, configOf(record.settings), seed);
}

/**
 * A new lobby with the same table and people. Any player may ask; everyone is sent to the same one.
 * It is stored only if it is not there, so asking again brings back one that has expired.
 */
export function rematch(draft: Draft, person: Person): void {
  const { record } = draft;
  if (record.status !== 'finished') throw new Refusal('not-over', 'A rematch needs a finished game.');
  if (!person.seat) requireHost(record, person);
  const next = structuredClone({
    ...record,
    match: null,
    draw: undefined,
    hostClaim: null,
    absentHost: null,
    pauseWishes: [],
    listed: false,
    formerHolders: [],
    wasSlow: false,
    rematch: null,
    previous: record.id,
  });
  clearReadiness(next);
  next.chairs = next.chairs.map(({ faction, bot }) => ({ faction, bot, handedOver: false }));
  record.rematch ??= newRoomId();
  draft.rematch = { ...next, id: record.rematch, status: 'lobby', host: person.id, chatLength: 0 };
}
