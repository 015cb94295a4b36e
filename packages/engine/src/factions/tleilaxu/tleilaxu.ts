/** Zoal, and drawing and swapping Face Dancers (TLX-2 to TLX-4, TLX-12). The reveal is in core/battle/face-dancers.ts. */
import {
  cancellable,
  canUse,
  defineModule,
  discOf,
  isDeclared,
  leaderPrice,
  LEADERS,
  mentatPowers,
  noArgs,
  opposing,
  pick,
  printedStrength,
  setup,
  statusOf,
  traitorCallable,
  traitorId,
  traitorsDealt,
  withFaction,
  type ConfidenceAccess,
  type Play,
  type TraitorId,
} from '../../authoring.js';
import {
  drawFaceDancers,
  FACE_DANCER_COUNT,
  returnFaceDancers,
  revealedFaceDancers,
  unrevealedFaceDancers,
} from '../../mechanisms/face-dancers.js';

export const tleilaxu = defineModule('tleilaxu', withFaction('tleilaxu'));

const ZOAL_FULL_PRICE = 6;

tleilaxu.adjust(traitorsDealt, 'TLX-2', (dealt, _, seat) => (seat === 'tleilaxu' ? 0 : dealt));

tleilaxu.adjust(traitorCallable, 'TLX-2', (callable, _, { caller }) => callable && caller !== 'tleilaxu');

tleilaxu.on(setup, 'TLX-2', (game) => drawFaceDancers(game, FACE_DANCER_COUNT, 'TLX-2'));

tleilaxu.adjust(printedStrength, 'TLX-3', (strength, { table }, side) => {
  if (discOf(side) !== 'zoal') return strength;
  const other = discOf(opposing(table, side));
  return other ? LEADERS[other].strength : 0;
});

tleilaxu.adjust(leaderPrice, 'TLX-4', (price, _, { leader }) => (leader === 'zoal' ? ZOAL_FULL_PRICE : price));

const hiddenDancers = (game: Play): TraitorId[] => unrevealedFaceDancers(game.table, game.secrets('tleilaxu'));

/** The card to go back, while Karama has its chance. */
const toSwap: ConfidenceAccess<TraitorId> = tleilaxu.confidence('face-dancer-to-swap', traitorId, {
  answers({ world, random }) {
    if (isDeclared(world.table, 'face-dancer-swap') && !toSwap.get(world) && hiddenDancers(world).length > 0) {
      toSwap.set(world, pick(random, hiddenDancers(world)), ['tleilaxu']);
    }
  },
});

const swapped = tleilaxu.event<object>('face-dancer-swapped', 'TLX-12', () => 'The Tleilaxu swapped a Face Dancer.');

const swap = tleilaxu.step('swap', noArgs, (game) => {
  const traitor = toSwap.get(game);
  toSwap.clear(game);
  if (!traitor || !hiddenDancers(game).includes(traitor)) return;
  returnFaceDancers(game, [traitor]);
  swapped(game, {});
  drawFaceDancers(game, 1, 'TLX-12');
});

const callOff = tleilaxu.step('call-off', noArgs, (game) => toSwap.clear(game));

const offer = tleilaxu.decision('offer-swap', noArgs, {
  title: 'Swap a Face Dancer for a new one?',
  who: ({ table }) =>
    statusOf(table, 'tleilaxu').traitorCount > revealedFaceDancers(table).length ? 'tleilaxu' : null,
  pass: 'Keep them',
});

tleilaxu
  .action(offer, 'swap-face-dancer', 'Swap this Face Dancer')
  .one('traitor', { of: 'leader', options: ({ table, secrets }) => unrevealedFaceDancers(table, secrets) })
  .does((game, seat, { traitor }) => {
    toSwap.set(game, traitor, [seat]);
    game.next(cancellable({ power: 'face-dancer-swap', proceed: [swap({})], otherwise: [callOff({})] }));
  });

tleilaxu.on(mentatPowers, 'TLX-12', (game, { seat }) => {
  if (seat === 'tleilaxu' && canUse(game, 'face-dancer-swap')) game.next(offer({}));
});
