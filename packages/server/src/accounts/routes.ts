import type { Api, Site } from '../http/site.js';
import { addDataRoutes } from './data-routes.js';
import { Door } from './door.js';
import { addMailRoutes } from './mail-routes.js';
import { addPasskeyRoutes } from './passkey-routes.js';
import { addSignInRoutes } from './sign-in-routes.js';

export function addAccountRoutes(app: Api, site: Site): void {
  const door = new Door(site);
  for (const addRoutes of [addSignInRoutes, addMailRoutes, addPasskeyRoutes, addDataRoutes]) addRoutes(app, site, door);
}
