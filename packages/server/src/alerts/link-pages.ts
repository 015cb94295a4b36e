// The pages behind a mail's links. A GET only asks, since mail scanners open every link. They hold no user's text.
import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import type { Api, Site } from '../http/site.js';
import { stopLinks } from '../mail/stops.js';
import { Refusal } from '../refusal.js';
import { hashOf } from '../secrets.js';
import { mailLinks } from './courier.js';

const schema = { hide: true, params: z.object({ token: z.string().regex(/^[\w-]{43}$/) }) };

/** The button posts to the page's own address, or to `action`. */
function show(reply: FastifyReply, title: string, text: string, button?: string, action?: string): FastifyReply {
  const form = action ? `<form method="post" action="${action}">` : '<form method="post">';
  const onward = button ? `${form}<button>${button}</button></form>` : '<p><a href="/">To Arrakis</a></p>';
  return reply.type('text/html; charset=utf-8').send(`<!doctype html>
<html lang="en">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="/icon.svg">
<title>${title} · Arrakis</title>
<style>
  html { color-scheme: dark light; font: 1.1rem/1.5 system-ui, sans-serif }
  main { max-width: 30rem; margin: 15vh auto; padding: 1rem }
  button { font: inherit; padding: 0.6rem 1.2rem }
</style>
<main><h1>${title}</h1><p>${text}</p>${onward}</main>
</html>`);
}

const unknown = (reply: FastifyReply): FastifyReply =>
  show(reply.code(404), 'This link is not known', 'Copy all of it from the mail.');

function addStopPages(app: Api, { services: { mailStops } }: Site): void {
  const stopped = (reply: FastifyReply, token: string): FastifyReply =>
    show(
      reply,
      'Mail has stopped',
      'This server sends nothing to your address, not even a link to sign in. Keep the mail: its link leads back here.',
      'Allow mail again',
      stopLinks.allow(token),
    );

  app.get(stopLinks.stop(':token'), { schema }, async ({ params: { token } }, reply) => {
    if (await mailStops.has(token)) return stopped(reply, token);
    const question = 'Shall this server stop all mail to your address, links to sign in and alerts included?';
    return show(reply, 'Mail from Arrakis', question, 'Yes, stop it');
  });

  app.post(stopLinks.stop(':token'), { schema }, async ({ params: { token } }, reply) => {
    if (!(await mailStops.isGenuine(token))) return unknown(reply);
    await mailStops.add(token);
    return stopped(reply, token);
  });

  app.post(stopLinks.allow(':token'), { schema }, async ({ params: { token } }, reply) => {
    if (!(await mailStops.isGenuine(token))) return unknown(reply);
    await mailStops.remove(token);
    return show(reply, 'Mail is allowed', 'Links that you ask for, and alerts that you have chosen, will come again.');
  });
}

export function addLinkPages(api: Api, site: Site): void {
  const { store } = site.services;
  void api.register(async (app: Api) => {
    // A browser posts a form and a mail program may post a multipart one. Neither says more than the address does.
    app.removeAllContentTypeParsers();
    app.addContentTypeParser('*', { parseAs: 'buffer' }, (_request, _body, done) => done(null));
    // Mail programs cut long links short, and their reader is a person.
    app.setErrorHandler((error, _request, reply) => {
      if (error instanceof Refusal && error.code === 'bad-request') return unknown(reply);
      throw error;
    });
    addStopPages(app, site);

    app.get(mailLinks.confirm(':token'), { schema }, async (_request, reply) =>
      show(reply, 'Alerts by mail', 'Shall alerts about your games go to this address?', 'Yes, send them'),
    );

    app.post(mailLinks.confirm(':token'), { schema }, async ({ params: { token } }, reply) => {
      const { numUpdatedRows } = await store.durably((db) =>
        db
          .updateTable('channels')
          .set({ confirm_hash: null })
          .where('confirm_hash', '=', hashOf(token))
          .executeTakeFirst(),
      );
      if (numUpdatedRows > 0n) return show(reply, 'Alerts are on', 'Every mail has a link that stops them.');
      return show(reply.code(404), 'This link is spent', 'It has been used already, or a newer mail has replaced it.');
    });

    app.get(mailLinks.stop(':token'), { schema }, async (_request, reply) =>
      show(reply, 'Alerts by mail', 'Shall these alerts stop?', 'Yes, stop them'),
    );

    app.post(mailLinks.stop(':token'), { schema }, async ({ params: { token } }, reply) => {
      const { numDeletedRows } = await store.durably((db) =>
        db.deleteFrom('channels').where('stop_token', '=', token).executeTakeFirst(),
      );
      if (numDeletedRows > 0n) return show(reply, 'Alerts have stopped', 'You will get no more of these mails.');
      const advice = 'This link’s alerts had stopped already. If mail still comes, use the link in the newest.';
      return show(reply, 'Nothing has changed', advice);
    });
  });
}
