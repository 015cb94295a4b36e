import { useSyncExternalStore, type ReactElement } from 'react';
import { Glyph } from '../art/Glyph';
import { Store } from '../sources/table';

interface InstallOffer extends Event {
  prompt(): Promise<unknown>;
}

// A browser makes the offer once, whichever screen is open. One that never does has the command in its own menu.
const offers = new Store<InstallOffer | null>(null);
addEventListener('beforeinstallprompt', (event) => offers.set(event as InstallOffer));
addEventListener('appinstalled', () => offers.set(null));

export function InstallButton(): ReactElement | null {
  const offer = useSyncExternalStore(offers.subscribe, () => offers.state);
  if (!offer) return null;
  const install = (): void => {
    offers.set(null);
    void offer.prompt();
  };
  return (
    <button className="button quiet" title="Keep Arrakis on this device, to play offline" onClick={install}>
      <Glyph name="download" /> Install
    </button>
  );
}
