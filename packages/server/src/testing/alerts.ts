import { expect } from 'vitest';
import { scenario } from '@arrakis/engine';
import { alertsPath, type NewChannel } from '@arrakis/table/protocol';
import type { Alert } from '../alerts/forms.js';
import type { ServerOptions } from '../server.js';
import { openReceiver } from './receiver.js';
import { seedRoom, serve, type Site } from './site.js';

export const SOON = { timeout: 30_000, interval: 20 };

/** A server that alerts without delay, and may call the tests' receivers. */
export const serveAlerts = (options: ServerOptions = {}): Promise<Site> =>
  serve({
    allowAlertsTo: ['127.0.0.1'],
    ...options,
    limits: { alertDelaySeconds: 0.2, alertGapSeconds: 0.001, alertRate: 1_000, ...options.limits },
  });

/** Two people at an auction, where Atreides is to bid. After that bid it is Harkonnen's move. */
export async function seedAuction(database: string, seating: Parameters<typeof seedRoom>[2] = {}) {
  const hands = { atreides: [], harkonnen: [] };
  const state = scenario({ rules: 'basic', factions: ['atreides', 'harkonnen'], phase: 'bidding', hands });
  const { room, secrets } = await seedRoom(database, state, {
    ...seating,
    settings: { pace: 'day', ...seating.settings },
  });
  return { room, atreides: { room, secret: secrets.atreides! }, harkonnen: { room, secret: secrets.harkonnen! } };
}

/** A member, or with `headers` alone an account. */
export interface Asker {
  room?: string;
  secret?: string;
  headers?: Record<string, string>;
}

export const addChannel = (site: Site, { room, ...asker }: Asker, body: NewChannel) =>
  site.call(alertsPath(room), { ...asker, body });

export async function addWebhook(site: Site, asker: Asker, topics?: NewChannel['topics']) {
  const receiver = await openReceiver();
  const added = await addChannel(site, asker, { kind: 'webhook', url: `${receiver.url}/hook`, topics });
  expect([added.status, receiver.accepted.shift()]).toEqual([201, { type: 'test' }]);
  const alerts = (): Alert[] => receiver.accepted.flatMap(({ alerts }) => (alerts ?? []) as Alert[]);
  return { receiver, id: added.json.id as string, alerts, texts: () => alerts().map(({ text }) => text) };
}
