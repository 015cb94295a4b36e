import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import {
  deskLogSchema,
  deskPaths,
  deskPeopleSchema,
  deskRoomsSchema,
  healthSchema,
  pageQuerySchema,
  peopleQuerySchema,
  personActSchema,
  plainId,
  reportSchema,
  reportsQuerySchema,
  roomActSchema,
  roomsQuerySchema,
  sanctionedSchema,
  type Account,
} from '@arrakis/table/protocol';
import { done, DONE, refusals, ROOM, roomParams, type Api, type Site } from '../http/site.js';
import { Refusal } from '../refusal.js';
import { closeReport, listReports } from '../reports/store.js';
import { actOnPerson, actOnRoom } from './acts.js';
import { healthOf, listAccounts, listRooms, listSanctioned } from './lists.js';
import { labelOf, logAct, readLog } from './log.js';

export function addDeskRoutes(outer: Api, site: Site): void {
  // A scope of its own, so that no route in it can forget the guard.
  void outer.register(async (app: Api) => {
    app.decorateRequest('admin', null);
    app.addHook('onRequest', async (request) => {
      const account = await site.callers.require(request);
      if (account.role !== 'admin') throw new Refusal('not-an-admin', 'Only an admin of this server can do that.', 403);
      request.setDecorator('admin', account);
    });
    addGuardedRoutes(app, site);
  });
}

const adminOf = (request: FastifyRequest): Account => request.getDecorator<Account>('admin');

function addGuardedRoutes(app: Api, site: Site): void {
  const { services } = site;
  const { store } = services;

  app.get(
    deskPaths.health,
    { schema: { summary: 'Admin: the server’s health and last backup', response: { 200: healthSchema, ...refusals } } },
    () => healthOf(services),
  );

  app.get(
    deskPaths.rooms,
    {
      schema: {
        summary: 'Admin: rooms, the last changed first',
        querystring: roomsQuerySchema,
        response: { 200: deskRoomsSchema, ...refusals },
      },
    },
    ({ query }) => listRooms(query, services),
  );

  app.post(
    deskPaths.room(ROOM),
    {
      schema: {
        summary: 'Admin: pause, close or restore a room',
        params: roomParams,
        body: roomActSchema,
        response: done,
      },
    },
    async (request) => {
      await actOnRoom(adminOf(request), request.params.room, request.body, site);
      return DONE;
    },
  );

  app.get(
    deskPaths.people,
    {
      schema: {
        summary: 'Admin: accounts, the newest first',
        querystring: peopleQuerySchema,
        response: { 200: deskPeopleSchema, ...refusals },
      },
    },
    ({ query }) => listAccounts(query, services),
  );

  app.get(
    deskPaths.sanctions,
    { schema: { summary: 'Admin: who is muted or banned', response: { 200: sanctionedSchema, ...refusals } } },
    () => listSanctioned(services),
  );

  app.post(
    deskPaths.sanctions,
    { schema: { summary: 'Admin: mute or ban somebody, or lift that', body: personActSchema, response: done } },
    async (request) => {
      await actOnPerson(adminOf(request), request.body, site);
      return DONE;
    },
  );

  app.get(
    deskPaths.reports,
    {
      schema: {
        summary: 'Admin: players’ reports, the newest first',
        querystring: reportsQuerySchema,
        response: { 200: z.array(reportSchema), ...refusals },
      },
    },
    ({ query }) => listReports(store, { open: query.show === 'open' }),
  );

  app.post(
    deskPaths.closeReport(':id'),
    { schema: { summary: 'Admin: mark a report as dealt with', params: z.object({ id: plainId }), response: done } },
    async (request) => {
      await store.transaction(async (db) => {
        const about = await closeReport(db, request.params.id);
        if (about === undefined) throw new Refusal('no-such-report', 'There is no such open report.', 404);
        await logAct(db, labelOf(adminOf(request)), 'close report', `the report on ${about}`);
      });
      return DONE;
    },
  );

  app.get(
    deskPaths.log,
    {
      schema: {
        summary: 'Admin: every act of an operator, the latest first',
        querystring: pageQuerySchema,
        response: { 200: deskLogSchema, ...refusals },
      },
    },
    ({ query }) => store.query((db) => readLog(db, query.page)),
  );
}
