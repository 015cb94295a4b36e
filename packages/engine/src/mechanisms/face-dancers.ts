/** Face Dancers (TLX-5 to TLX-11). They are the Tleilaxu's traitor cards, and a revealed one is a shown one. */
import {
  aftermath,
  battleOf,
  bucketsOf,
  count,
  counted,
  countForces,
  defineModule,
  discard,
  discOf,
  distinct,
  drawTraitors,
  exposeNoField,
  factionName,
  forcesOfSide,
  forcesOnArrakis,
  forcesPhrase,
  groupsOf,
  hasFree,
  inStorm,
  its,
  killLeader,
  landingRefusal,
  leaderName,
  listOf,
  locationName,
  locationsOf,
  must,
  noArgs,
  partOfAftermath,
  placeGuesses,
  query,
  relocate,
  reservesOf,
  returnToReserves,
  shape,
  showTraitors,
  shuffleWith,
  statusOf,
  statusOfLeader,
  takeTraitor,
  traitorCardOf,
  winnerKeptCards,
  winningSide,
  withFaction,
  without,
  type FactionId,
  type ForceGroup,
  type LocationId,
  type Play,
  type Secrets,
  type Side,
  type Table,
  type TableView,
  type TraitorId,
} from '../authoring.js';

export const faceDancers = defineModule('face-dancers', withFaction('tleilaxu'));

const OWNER = 'tleilaxu';
export const FACE_DANCER_COUNT = 3;

export const revealedFaceDancers = (table: Table): TraitorId[] => statusOf(table, OWNER).shownTraitors;

/** `secrets` are the Tleilaxu's. */
export const unrevealedFaceDancers = (table: Table, secrets: Secrets): TraitorId[] =>
  without(secrets.traitors, revealedFaceDancers(table));

const drawn = faceDancers.event<{ traitors: TraitorId[]; rule: string }>(
  'face-dancers-drawn',
  ({ rule }) => rule,
  ({ traitors }) => `The Tleilaxu drew as Face Dancers: ${listOf(traitors.map(leaderName))}.`,
);

export function drawFaceDancers(game: Play, amount: number, rule: string): void {
  drawn(game, { traitors: drawTraitors(game.state, OWNER, amount), rule }, [OWNER]);
}

/** Shuffles these Face Dancers into the traitor deck. */
export function returnFaceDancers(game: Play, traitors: readonly TraitorId[]): void {
  for (const traitor of [...traitors]) {
    takeTraitor(game.state, OWNER, traitor);
    game.hidden.traitors.push(traitor);
  }
  shuffleWith(game.hidden, 'traitors', game.hidden.traitors);
}

/** Whether no Face Dancer may be revealed against this winner (HOME-41, HOME-88). Public facts only. */
export const faceDancerBarred = query<boolean, Side>('face-dancer-barred').inOrder('HOME-88', 'HOME-41');

/** The card is face up and has not yet taken effect. A handler may schedule `cancelFaceDancer`. */
export const faceDancerRevealed = faceDancers.moment('revealed', noArgs, ['NEXUS-58']);

const cancelled = faceDancers.lasting('face-dancer-cancelled');

/** The card still counts as revealed. */
export const cancelFaceDancer = faceDancers.step('cancel', noArgs, (game) => cancelled.begin(game, 'battle'));

const winnerOf = (table: Table): Side => must(winningSide(table), 'a winner');

/** TLX-9: the forces that could take the winner's place in this location. */
function replacementForces(table: Table, to: LocationId): ForceGroup[] {
  return [...reservesOf(table, OWNER), ...forcesOnArrakis(table, OWNER)].filter(
    ({ location }) => location !== to && !inStorm(table, location),
  );
}

function placesToReplace(reader: TableView): LocationId[] {
  const { table } = reader;
  return locationsOf(battleOf(table).territory).filter(
    (to) => landingRefusal(reader, OWNER, to, 'replacement') === null && replacementForces(table, to).length > 0,
  );
}

/** Asked again while some of `most` are left, so that the forces can be spread over several sectors. */
const replace = faceDancers.decision('replace', shape({ most: count }), {
  title: (_, { most }) => `Put up to ${counted(most, 'force')} in the winner's place`,
  who: (game, { most }) => (most > 0 && placesToReplace(game).length > 0 ? OWNER : null),
  pass: 'Put in no more',
});

const replaced = faceDancers.event<{ forces: ForceGroup[]; to: LocationId }>(
  'forces-replaced',
  'TLX-9',
  ({ forces, to }) => `The Tleilaxu put ${forcesPhrase(forces)} in ${locationName(to)} in the winner's place.`,
);

// TLX-10: this is no arrival, so nothing reacts to it.
faceDancers
  .action(replace, 'replace-forces', 'Put in these forces')
  .one('to', { of: 'location', options: placesToReplace })
  .allocation('forces', {
    of: 'forces',
    over: ({ table }, { to }, { most }) => ({ buckets: bucketsOf(replacementForces(table, to)), min: 1, max: most }),
  })
  .does((game, seat, { to, forces: chosen }, { most }) => {
    const forces = groupsOf(seat, chosen);
    for (const group of forces) relocate(game.table, group, to);
    replaced(game, { forces, to });
    game.next(replace({ most: most - countForces(forces) }));
  });

const sentHome = faceDancers.event<{ seat: FactionId; forces: ForceGroup[] }>(
  'forces-sent-home',
  'TLX-8',
  ({ seat, forces }) => `${factionName(seat)} took ${forcesPhrase(forces)} back to ${its(seat)} reserves.`,
);

/** The winner's hand alone would not say whether a Cheap Hero in it is the one it played (IXCARD-24). */
const heroKept = faceDancers.lasting('cheap-hero-kept');

faceDancers.listen(winnerKeptCards, 'IXCARD-24', (game, { cards }) => {
  if (cards.includes('cheap-hero')) heroKept.begin(game, 'battle');
});

const takeEffect = faceDancers.step('take-effect', noArgs, (game) => {
  if (cancelled.holds(game)) return;
  const side = winnerOf(game.table);
  const disc = discOf(side);
  if (disc && !statusOfLeader(game, disc).dead) killLeader(game, disc, 'TLX-7');
  if (heroKept.holds(game) && hasFree(game.secrets(side.lead), 'cheap-hero')) {
    discard(game, side.lead, ['cheap-hero'], 'IXCARD-24');
  }
  const survivors = exposeNoField(game, forcesOfSide(game.table, side));
  for (const group of survivors) returnToReserves(game.table, group);
  for (const seat of distinct(survivors.map(({ faction }) => faction))) {
    sentHome(game, { seat, forces: survivors.filter(({ faction }) => faction === seat) });
  }
  game.next(replace({ most: countForces(survivors) }));
});

const renewed = faceDancers.event<object>(
  'face-dancers-renewed',
  'TLX-11',
  () => 'The three revealed Face Dancers went back into the traitor deck, and the Tleilaxu drew three new ones.',
);

const renew = faceDancers.step('renew', noArgs, (game) => {
  const faceUp = revealedFaceDancers(game.table);
  if (faceUp.length < FACE_DANCER_COUNT) return;
  returnFaceDancers(game, faceUp);
  renewed(game, {});
  drawFaceDancers(game, FACE_DANCER_COUNT, 'TLX-11');
});

const winningCard = (table: Table): TraitorId => must(traitorCardOf(winnerOf(table)), 'a winning leader');

const reveal = faceDancers.decision('reveal', noArgs, {
  title: ({ table }) => `Reveal ${leaderName(winningCard(table))} as a Face Dancer?`,
  who: () => OWNER,
  private: true,
  pass: 'Keep it hidden',
});

const unmasked = faceDancers.event<{ traitor: TraitorId }>(
  'face-dancer-revealed',
  'TLX-5',
  ({ traitor }) => `The Tleilaxu revealed ${leaderName(traitor)} as a Face Dancer.`,
);

faceDancers
  .action(reveal, 'reveal-face-dancer', 'Reveal the Face Dancer')
  .when(({ table, secrets }) => unrevealedFaceDancers(table, secrets).includes(winningCard(table)))
  .does((game) => {
    const traitor = winningCard(game.table);
    showTraitors(game.state, OWNER, [traitor], 'all');
    unmasked(game, { traitor });
    game.next(faceDancerRevealed({}), takeEffect({}), renew({}));
  });

faceDancers.on(aftermath, 'TLX-5', (game) => {
  const side = winningSide(game.table);
  if (side && side.lead !== OWNER && traitorCardOf(side) && !faceDancerBarred(game, false, side)) game.next(reveal({}));
});

/** Unlike traitors, they are drawn from a deck that holds the cards which other seats returned. */
faceDancers.sampler('unknown', ({ world, traitors, guessed }) => {
  const held = world.secrets(OWNER).traitors;
  placeGuesses(guessed.traitors, held, traitors.splice(0, statusOf(world.table, OWNER).traitorCount - held.length));
});

partOfAftermath(faceDancers, reveal, takeEffect, replace);
