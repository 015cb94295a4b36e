import type { AuthenticationResponseJSON } from '@simplewebauthn/server';
import { z } from 'zod';
import { accountPaths, accountSchema, confirmationSchema, plainId } from '@arrakis/table/protocol';
import { done, DONE, refusals, type Api, type Site } from '../http/site.js';
import { Refusal } from '../refusal.js';
import { cleanText } from '../rooms/text.js';
import { headersOf, withCookies } from './callers.js';
import { orRefuse, type Door } from './door.js';

const webAuthnOptions = { 200: z.unknown().describe('Options for the browser’s WebAuthn, as JSON'), ...refusals };

// The library checks the rest of an answer.
const credential = {
  id: z.base64url().max(1400),
  rawId: z.base64url(),
  type: z.literal('public-key'),
  clientExtensionResults: z.looseObject({}),
};
const signed = z.looseObject({ clientDataJSON: z.base64url() });
const registration = z.looseObject({
  ...credential,
  response: signed.extend({ attestationObject: z.base64url(), transports: z.array(plainId).max(16).optional() }),
});
const authentication: z.ZodType<AuthenticationResponseJSON> = z.looseObject({
  ...credential,
  response: signed.extend({ authenticatorData: z.base64url(), signature: z.base64url() }),
});

const badPasskey = (): Refusal =>
  new Refusal('bad-passkey', 'That passkey is not known here, or its answer came too late. Try again.', 401);

const badNewPasskey = (): Refusal =>
  new Refusal('bad-passkey', 'That passkey has been added already, or its answer was faulty or came too late.', 401);

/**
 * To check a maker's certificate, the library would fetch any address that is written in it. None is asked for, so a
 * browser sends no statement, or one that the new key has signed itself.
 */
async function refuseCertificates(attestationObject: string): Promise<void> {
  const { decodeAttestationObject, isoBase64URL } = await import('@simplewebauthn/server/helpers');
  try {
    const attestation = decodeAttestationObject(isoBase64URL.toBuffer(attestationObject));
    const format = attestation.get('fmt');
    if (format === 'none' || (format === 'packed' && !attestation.get('attStmt').get('x5c'))) return;
  } catch {
    throw badNewPasskey();
  }
  throw new Refusal('attested-passkey', 'This server takes no passkey that comes with its maker’s certificate.', 400);
}

export function addPasskeyRoutes(app: Api, { callers, services }: Site, door: Door): void {
  app.post(
    accountPaths.newPasskey,
    { schema: { summary: 'Begin to add a passkey', body: confirmationSchema, response: webAuthnOptions } },
    async (request, reply) => {
      const account = await callers.require(request);
      await door.confirm(request, account, request.body.password);
      const { api } = await callers.authFor(request);
      const call = { query: { name: account.name }, headers: headersOf(request), returnHeaders: true } as const;
      const options = withCookies(reply, await api.generatePasskeyRegistrationOptions(call));
      // The library would show the account's address, which may be a made-up one.
      return { ...options, user: { ...options.user, displayName: account.name } };
    },
  );

  app.post(
    accountPaths.passkeys,
    {
      schema: {
        summary: 'Finish adding a passkey',
        body: z.strictObject({ name: z.string(), response: registration }),
        response: done,
      },
    },
    async (request) => {
      await callers.require(request);
      const body = { ...request.body, name: cleanText(request.body.name, 'name', services.limits.nameLength) };
      const { api } = await door.knock(request);
      await refuseCertificates(body.response.response.attestationObject);
      await api.verifyPasskeyRegistration({ body, headers: headersOf(request) }).catch(orRefuse(badNewPasskey));
      return DONE;
    },
  );

  app.post(
    accountPaths.removePasskey(':id'),
    { schema: { summary: 'Remove a passkey', params: z.object({ id: plainId }), response: done } },
    async (request) => {
      await callers.holder(request);
      const { api } = await callers.authFor(request);
      const noSuchPasskey = (): Refusal => new Refusal('no-such-passkey', 'You have no such passkey.', 404);
      await api.deletePasskey({ body: request.params, headers: headersOf(request) }).catch(orRefuse(noSuchPasskey));
      return DONE;
    },
  );

  app.post(
    accountPaths.passkeyChallenge,
    { schema: { summary: 'Begin to sign in with a passkey', response: webAuthnOptions } },
    async (request, reply) => {
      const { api } = await door.knock(request);
      return withCookies(
        reply,
        await api.generatePasskeyAuthenticationOptions({ headers: new Headers(), returnHeaders: true }),
      );
    },
  );

  app.post(
    accountPaths.signInByPasskey,
    {
      schema: {
        summary: 'Finish signing in with a passkey',
        body: z.strictObject({ response: authentication }),
        response: { 200: accountSchema, ...refusals },
      },
    },
    async (request, reply) => {
      const { api } = await door.knock(request);
      const verifying = api.verifyPasskeyAuthentication({
        body: request.body,
        headers: headersOf(request),
        returnHeaders: true,
      });
      return door.welcome(withCookies(reply, await verifying.catch(orRefuse(badPasskey))).user.id);
    },
  );
}
