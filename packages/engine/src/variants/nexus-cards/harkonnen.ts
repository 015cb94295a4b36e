/** NEXUS-48 to NEXUS-53. */
import { z } from 'zod';
import {
  battleOf,
  count,
  counted,
  defineModule,
  drawTraitors,
  factionName,
  leaderName,
  listOf,
  mentatPowers,
  must,
  oneSeat,
  opposing,
  phaseOpening,
  plansRevealed,
  removeOne,
  seated,
  shape,
  shuffleWith,
  sideLedBy,
  spentTraitors,
  takeTraitor,
  traitorCardOf,
  traitorsRevealed,
  without,
  type ActionBuilder,
  type FactionId,
  type Play,
  type SeatView,
  type Side,
  type TableView,
  type TraitorId,
} from '../../authoring.js';
import { unrevealedFaceDancers } from '../../mechanisms/face-dancers.js';
import { withNexusCards } from './nexus-deck.js';
import { NexusPlay } from './nexus-play.js';

export const nexusTraitors = defineModule('nexus-traitors', withNexusCards);

const drew = nexusTraitors.event<{ seat: FactionId; count: number; rule: string }>(
  'traitors-drawn',
  ({ rule }) => rule,
  ({ seat, count }) => `${factionName(seat)} drew ${counted(count, 'traitor card')}.`,
);
const saw = nexusTraitors.event<{ seat: FactionId; traitors: TraitorId[]; rule: string }>(
  'drawn-traitors-seen',
  ({ rule }) => rule,
  ({ seat, traitors }) =>
    `${factionName(seat)} drew the traitor ${traitors.length === 1 ? 'card' : 'cards'} of ${listOf(traitors.map(leaderName), 'nobody')}.`,
);

/** Says how many the deck had to give (NEXUS-53). */
function draw(game: Play, seat: FactionId, most: number, rule: string): number {
  const traitors = drawTraitors(game.state, seat, most);
  drew(game, { seat, count: traitors.length, rule });
  saw(game, { seat, traitors, rule }, [seat]);
  return traitors.length;
}

function shuffleIn(game: Play, seat: FactionId, traitors: readonly TraitorId[]): void {
  for (const traitor of traitors) takeTraitor(game.state, seat, traitor);
  game.hidden.traitors.push(...traitors);
  shuffleWith(game.hidden, 'traitors', game.hidden.traitors);
}

/** NEXUS-52 and NEXUS-53. */
function returnable(view: SeatView): TraitorId[] {
  const { table, seat, secrets } = view;
  const held = seat === 'tleilaxu' ? unrevealedFaceDancers(table, secrets) : secrets.traitors;
  return without(held, spentTraitors(view, [], seat));
}

const putBack = nexusTraitors.decision(
  'put-back',
  shape({ seat: seated, cards: count.min(1).max(2), rule: z.string() }),
  {
    title: (_, { cards }) => `Shuffle ${counted(cards, 'traitor card')} into the deck`,
    who: (_, { seat }) => seat,
  },
);

const returned = nexusTraitors.event<{ seat: FactionId; count: number; rule: string }>(
  'traitors-shuffled-in',
  ({ rule }) => rule,
  ({ seat, count }) => `${factionName(seat)} shuffled ${counted(count, 'traitor card')} into the deck.`,
);

nexusTraitors
  .action(putBack, 'return-traitors', 'Shuffle these in')
  .some('traitors', {
    of: 'leader',
    from: (view, _, { cards }) => ({ options: returnable(view), min: cards, max: cards }),
  })
  .does((game, seat, { traitors }, { rule }) => {
    shuffleIn(game, seat, traitors);
    returned(game, { seat, count: traitors.length, rule });
  });

function exchanges<Args>(play: NexusPlay, action: ActionBuilder<Args>, most: number): void {
  const { rule } = play.spec;
  action
    .when(({ table }) => table.piles.traitors > 0)
    .does((game, seat) => {
      play.spend(game, seat);
      game.next(putBack({ seat, cards: draw(game, seat, most, rule), rule }));
    });
}

const betrayal = new NexusPlay('harkonnen', 'betrayal', {
  name: 'cancel-traitor',
  rule: 'NEXUS-48',
  effect: "cancel the Harkonnen's traitor",
});
const replacementDue = betrayal.lasting('traitor-replacement-due');

const callingSide = ({ table }: TableView): Side | undefined =>
  battleOf(table).sides.find(({ callers }) => callers.includes('harkonnen'));

betrayal
  .at(traitorsRevealed, (game) => callingSide(game) !== undefined)
  .does((game, seat) => {
    const side = must(callingSide(game), 'a traitor call');
    betrayal.spend(game, seat);
    removeOne(side.callers, 'harkonnen');
    shuffleIn(game, 'harkonnen', [must(traitorCardOf(opposing(game.table, side)), 'a called leader')]);
    replacementDue.begin(game, 'turn');
  });

betrayal.on(phaseOpening, 'NEXUS-49', (game) => {
  if (game.table.phase === 'mentat' && replacementDue.holds(game)) draw(game, 'harkonnen', 1, 'NEXUS-49');
});

const cunning = new NexusPlay('harkonnen', 'cunning', {
  name: 'exchange-traitor',
  rule: 'NEXUS-50',
  effect: 'exchange a traitor card',
});
exchanges(cunning, cunning.atFreeMoments(), 1);
cunning.remindAt(plansRevealed, ({ table }) => sideLedBy(table, 'harkonnen') !== undefined);

const secretAlly = new NexusPlay('harkonnen', 'secret-ally', {
  name: 'exchange-two-traitors',
  rule: 'NEXUS-51',
  effect: 'exchange two traitor cards',
});

const ownGo = secretAlly.decision('chance', oneSeat, {
  title: `${secretAlly.label}?`,
  who: (_, { seat }) => seat,
  private: true,
  pass: 'Keep the card',
});
exchanges(secretAlly, secretAlly.answering(ownGo), 2);

secretAlly.on(mentatPowers, 'NEXUS-51', (game, { seat }) => {
  if (secretAlly.mightBeOpenTo(game.table, seat)) game.next(ownGo({ seat }));
});

export const harkonnenCard = [betrayal, cunning, secretAlly];
