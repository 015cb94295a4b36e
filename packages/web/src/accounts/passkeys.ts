import { accountPaths, type Account } from '@arrakis/table/protocol';
import {
  browserSupportsWebAuthn,
  startAuthentication,
  startRegistration,
  type PublicKeyCredentialCreationOptionsJSON,
  type PublicKeyCredentialRequestOptionsJSON,
} from '@simplewebauthn/browser';
import { request } from '../sources/request';
import { signInAt } from './actions';

/** Browsers keep passkeys only for HTTPS or localhost, and only under a name: never an IP address. */
export const passkeysWorkHere = (): boolean => browserSupportsWebAuthn() && !/^[\d.]+$|:/.test(location.hostname);

function explain(error: Error): never {
  throw error.name === 'NotAllowedError' ? new Error('No passkey was given.') : error;
}

export async function addPasskey(name: string, password: string): Promise<void> {
  const optionsJSON = JSON.parse(
    await request(accountPaths.newPasskey, { password }),
  ) as PublicKeyCredentialCreationOptionsJSON;
  await request(accountPaths.passkeys, { name, response: await startRegistration({ optionsJSON }).catch(explain) });
}

export async function signInByPasskey(): Promise<Account> {
  const optionsJSON = JSON.parse(
    await request(accountPaths.passkeyChallenge, {}),
  ) as PublicKeyCredentialRequestOptionsJSON;
  return signInAt(accountPaths.signInByPasskey, {
    response: await startAuthentication({ optionsJSON }).catch(explain),
  });
}
