import { addAccountRoutes } from '../accounts/routes.js';
import { addLinkPages } from '../alerts/link-pages.js';
import { addAlertRoutes } from '../alerts/routes.js';
import { addBotAccountRoutes } from '../bot-accounts/routes.js';
import { addListingRoutes } from '../listings/routes.js';
import { addDeskRoutes } from '../desk/routes.js';
import { addRecordRoutes } from '../ratings/routes.js';
import { clientOf } from './gate.js';
import { addRoomRoutes } from './room-routes.js';
import type { Api, Site } from './site.js';

const FEATURES: ((app: Api, site: Site) => void)[] = [
  addRoomRoutes,
  addListingRoutes,
  addAlertRoutes,
  addLinkPages,
  addBotAccountRoutes,
  addAccountRoutes,
  addRecordRoutes,
  addDeskRoutes,
];

export function addApi(app: Api, site: Site): void {
  app.addHook('onRequest', async (request, reply) => {
    reply.header('cache-control', 'no-store');
    await site.gate.admitRequest(clientOf(request.ip));
  });
  app.get('/api/openapi.json', { schema: { hide: true } }, async () => app.swagger());
  for (const addRoutes of FEATURES) addRoutes(app, site);
}
