import { LISTINGS_PATH, listingsQuerySchema, listingsSchema } from '@arrakis/table/protocol';
import { refusals, type Api, type Site } from '../http/site.js';
import { readListings } from './listings.js';

export function addListingRoutes(app: Api, { services: { store } }: Site): void {
  app.get(
    LISTINGS_PATH,
    {
      schema: {
        summary: 'The rooms that their hosts have listed',
        querystring: listingsQuerySchema,
        response: { 200: listingsSchema, ...refusals },
      },
    },
    ({ query }) => store.query((db) => readListings(db, query)),
  );
}
