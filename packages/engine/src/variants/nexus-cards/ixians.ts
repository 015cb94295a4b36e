/** NEXUS-54 to NEXUS-57. */
import { advanced, changeKind, forceWorth, lotSold } from '../../authoring.js';
import { mayReplaceBought, replaceBoughtCard } from '../../mechanisms/replace-bought.js';
import { lookAtRow, lookStopped } from '../../mechanisms/row-look.js';
import { holdsNexusCard } from './nexus-deck.js';
import { changesStrength, NexusPlay } from './nexus-play.js';

const stopsLook = new NexusPlay('ixians', 'betrayal', {
  name: 'stop-row-look',
  rule: 'NEXUS-54',
  effect: 'stop the look at the cards for auction',
});

stopsLook.at(lookAtRow).does((game, seat) => {
  stopsLook.spend(game, seat);
  lookStopped.begin(game, 'phase');
});

const stopsTechnology = new NexusPlay('ixians', 'betrayal', {
  name: 'stop-technology',
  rule: 'NEXUS-55',
  effect: 'stop Technology',
  needs: advanced,
}).stops('technology', 'phase');

const cunning = new NexusPlay('ixians', 'cunning', {
  name: 'strong-suboids',
  rule: 'NEXUS-56',
  effect: 'give Suboids full strength this turn',
});
const strongSuboids = cunning.lasting('strong-suboids');

changesStrength(cunning.atFreeMoments(), strongSuboids, 'turn').does((game, seat) => {
  cunning.spend(game, seat);
  strongSuboids.begin(game, 'turn');
});

cunning.adjust(forceWorth, 'NEXUS-56', (worths, reader, { dials }) =>
  dials === 'ixians' && strongSuboids.holds(reader)
    ? changeKind(worths, 'regular', (worth) => ({ ...worth, supported: null, unsupported: 1 }))
    : worths,
);

const secretAlly = new NexusPlay('ixians', 'secret-ally', {
  name: 'replace-card',
  rule: 'NEXUS-57',
  effect: 'replace the card just bought',
});

secretAlly
  .at(lotSold, ({ table }, { seat }) => holdsNexusCard(table, seat))
  .when(mayReplaceBought)
  .does((game, seat) => {
    secretAlly.spend(game, seat);
    game.next(replaceBoughtCard({ seat, rule: 'NEXUS-57' }));
  });

export const ixianCard = [stopsLook, stopsTechnology, cunning, secretAlly];
