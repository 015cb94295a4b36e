import { createHash, generateKeyPairSync, randomBytes, sign } from 'node:crypto';
import { isoCBOR } from '@simplewebauthn/server/helpers';
import { expect, test } from 'vitest';
import { accountPaths } from '@arrakis/table/protocol';
import { cookiesOf, outcome, PASSWORD, signUp } from '../testing/accounts.js';
import { serve } from '../testing/site.js';

type Cbor = Parameters<typeof isoCBOR.encode>[0];

const ES256 = -7;
const PRESENT_WITH_A_NEW_KEY = 0x41;

const sha256 = (bytes: string | Buffer) => createHash('sha256').update(bytes).digest();

/** What a browser sends for a new passkey (WebAuthn, section 6.5). */
function newPasskey(origin: string, challenge: string, fmt: string, certificates: object = {}, id = randomBytes(16)) {
  const { publicKey, privateKey } = generateKeyPairSync('ec', { namedCurve: 'P-256' });
  const { x, y } = publicKey.export({ format: 'jwk' });
  const key = new Map<number, Cbor>().set(1, 2).set(3, ES256).set(-1, 1);
  key.set(-2, Buffer.from(x!, 'base64url')).set(-3, Buffer.from(y!, 'base64url'));
  const counterAndModel = Buffer.alloc(20);
  const authData = Buffer.concat([
    sha256(new URL(origin).hostname),
    Buffer.of(PRESENT_WITH_A_NEW_KEY, ...counterAndModel, 0, id.length, ...id),
    isoCBOR.encode(key),
  ]);
  const clientData = Buffer.from(JSON.stringify({ type: 'webauthn.create', challenge, origin }));
  const sig = sign('sha256', Buffer.concat([authData, sha256(clientData)]), privateKey);
  const attStmt = new Map<string, Cbor>(fmt === 'none' ? [] : Object.entries({ alg: ES256, sig, ...certificates }));
  const attestation = isoCBOR.encode(new Map<string, Cbor>(Object.entries({ fmt, attStmt, authData })));
  return {
    id: id.toString('base64url'),
    rawId: id.toString('base64url'),
    type: 'public-key',
    clientExtensionResults: {},
    response: {
      clientDataJSON: clientData.toString('base64url'),
      attestationObject: Buffer.from(attestation).toString('base64url'),
    },
  };
}

async function keyring() {
  const site = await serve();
  const { headers } = await signUp(site, 'Paul');
  const add = async (format: string, certificates?: object, id?: Buffer) => {
    const begun = await site.call(accountPaths.newPasskey, { body: { password: PASSWORD }, headers });
    const body = { name: format, response: newPasskey(site.url, begun.json.challenge, format, certificates, id) };
    const cookie = `${headers.cookie}; ${cookiesOf(begun).cookie}`;
    return outcome(await site.call(accountPaths.passkeys, { body, headers: { cookie } }));
  };
  return { add, kept: async () => (await site.call(accountPaths.session, { headers })).json.passkeys };
}

test('a passkey is taken unless it comes with certificates, which could name addresses to fetch', async () => {
  const { add, kept } = await keyring();
  expect([await add('none'), await add('packed')]).toEqual(['ok', 'ok']);
  const x5c = [Buffer.from('a certificate')];
  for (const format of ['packed', 'android-key']) expect(await add(format, { x5c })).toBe('attested-passkey');
  expect(await add('android-safetynet')).toBe('attested-passkey');
  expect(await kept()).toHaveLength(2);
});

test('a passkey that is known already is refused', async () => {
  const { add, kept } = await keyring();
  const id = randomBytes(16);
  expect([await add('none', {}, id), await add('none', {}, id)]).toEqual(['ok', 'bad-passkey']);
  expect(await kept()).toHaveLength(1);
});
