/** The Discovery spice cards and the tokens while they lie face down (DISC-1 to DISC-5, DISC-10 to DISC-13). */
import { z } from 'zod';
import {
  beforeSpiceBlows,
  checkCustody,
  defineModule,
  destroy,
  destroySpiceIn,
  factionName,
  forcesIn,
  isSeated,
  leavesGameOnReshuffle,
  locationId,
  locationName,
  must,
  occupies,
  phaseStart,
  pick,
  pieces,
  removeOne,
  seated,
  settle,
  setup,
  shape,
  shuffle,
  shuffleWith,
  spiceBlown,
  spiceCardInfo,
  territoryOf,
  titled,
  withModule,
  without,
  words,
  type ConfidenceAccess,
  type FactionId,
  type LocationId,
  type Play,
} from '../../authoring.js';

export const withDiscoveries = withModule('discoveries');

export const discoveries = defineModule('discoveries', withDiscoveries);

const HIEREG = ['jacurutu-sietch', 'cistern', 'ecological-testing-station', 'shrine'] as const;
const SMUGGLER = ['orgiz-processing-station', 'treachery-card-stash', 'spice-stash', 'ornithopter'] as const;
const TOKENS = [...HIEREG, ...SMUGGLER];
export type Discovery = (typeof TOKENS)[number];

const discoveryId = z.enum(TOKENS);
const stackId = z.enum(['hiereg', 'smuggler']);
type Stack = z.infer<typeof stackId>;

export const isSite = (token: Discovery): boolean =>
  token === 'orgiz-processing-station' || stackOf(token) === 'hiereg';
const stackOf = (token: Discovery): Stack => (HIEREG.some((each) => each === token) ? 'hiereg' : 'smuggler');

/** `revealed` is every token turned up so far, whatever has become of it. */
export const discoveriesOnBoard = discoveries.slice(
  'discoveries',
  shape({ faceDown: z.array(shape({ stack: stackId, location: locationId })), revealed: z.array(discoveryId) }),
  () => ({ faceDown: [], revealed: [] }),
);

function unplaced(game: Play): Discovery[] {
  return without(TOKENS, [
    ...discoveriesOnBoard.of(game.table).revealed,
    ...faceDownToken.all(game).map(({ value }) => value),
  ]);
}

/** DISC-10. */
function keepersOf({ table }: Play, stack: Stack): FactionId[] {
  const keeper = stack === 'hiereg' ? 'fremen' : 'guild';
  return isSeated(table, keeper) ? [keeper] : [];
}

/** What a face-down token is. By location. */
export const faceDownToken: ConfidenceAccess<Discovery> = discoveries.confidence('discovery', discoveryId, {
  unknown({ world, random }) {
    for (const { stack, location } of discoveriesOnBoard.of(world.table).faceDown) {
      if (faceDownToken.get(world, location)) continue;
      const lookers = world.table.order.filter((seat) => hasLooked.holds(world, seat, location));
      faceDownToken.set(
        world,
        pick(
          random,
          unplaced(world).filter((token) => stackOf(token) === stack),
        ),
        [...keepersOf(world, stack), ...lookers],
        location,
      );
    }
  },
});
const hasLooked = discoveries.lasting('discovery-looked');

/** Both stacks in one list: a stack's top token is its last. */
const stacks = discoveries.hiddenSlice(
  'discovery-stacks',
  z.array(discoveryId),
  () => [...TOKENS],
  ({ world, random }) => shuffle(random, unplaced(world)),
);

discoveries.on(setup, 'DISC-1', ({ hidden }) => {
  shuffleWith(hidden, 'discoveries', stacks.of(hidden));
});

discoveries.on(beforeSpiceBlows, 'DISC-2', (game, { card }) => {
  const { blow, discovery } = spiceCardInfo(card);
  if (!blow || !discovery) return;
  destroySpiceIn(game, territoryOf(blow.location), 'DISC-2');
  destroy(game, forcesIn(game.table, territoryOf(blow.location)), 'other', 'DISC-2');
  game.next(settle({}));
});

const placed = discoveries.event<{ stack: Stack; location: LocationId }>(
  'discovery-placed',
  'DISC-4',
  ({ stack, location }) => `A ${words(stack)} token was put face down in ${locationName(location)}.`,
);
const seen = discoveries.event<{ token: Discovery; location: LocationId }>(
  'discovery-seen',
  'DISC-12',
  ({ token, location }) => `The face-down token in ${locationName(location)} is ${titled(token)}.`,
);

function placeToken(game: Play, token: Discovery, location: LocationId): void {
  const stack = stackOf(token);
  const keepers = keepersOf(game, stack);
  removeOne(stacks.of(game.hidden), token);
  discoveriesOnBoard.of(game.table).faceDown.push({ stack, location });
  faceDownToken.set(game, token, keepers, location);
  placed(game, { stack, location });
  if (keepers.length > 0) seen(game, { token, location }, keepers);
}

discoveries.on(spiceBlown, 'DISC-4', (game, { card }) => {
  const { discovery } = spiceCardInfo(card);
  const token = discovery && stacks.of(game.hidden).findLast((each) => stackOf(each) === discovery.stack);
  if (discovery && token) placeToken(game, token, discovery.location);
});

discoveries.adjust(
  leavesGameOnReshuffle,
  'DISC-5',
  (leaves, _, card) => leaves || spiceCardInfo(card).discovery !== null,
);

const finder = shape({ seat: seated, location: locationId });

export const discoveryRevealed = discoveries.moment('revealed', finder.extend({ token: discoveryId }), [
  'DISC-14',
  'DISC-27',
  'DISC-28',
  'DISC-29',
]);

const revealed = discoveries.event<{ seat: FactionId; token: Discovery; location: LocationId }>(
  'discovery-revealed',
  'DISC-13',
  ({ seat, token, location }) => `${factionName(seat)} discovered ${titled(token)} in ${locationName(location)}.`,
);

const reveal = discoveries.decision('reveal', finder, {
  title: (view, { location }) =>
    `Reveal ${words(faceDownToken.get(view, location) ?? 'the token')} in ${locationName(location)}?`,
  who: ({ table }, { seat, location }) =>
    discoveriesOnBoard.of(table).faceDown.some((each) => each.location === location) ? seat : null,
  pass: 'Leave it face down',
});

discoveries.action(reveal, 'reveal-discovery', 'Reveal it').does((game, seat, _, { location }) => {
  const token = must(faceDownToken.get(game, location), 'a face-down token');
  const board = discoveriesOnBoard.of(game.table);
  board.faceDown = board.faceDown.filter((each) => each.location !== location);
  board.revealed.push(token);
  faceDownToken.clear(game, location);
  hasLooked.end(game, undefined, location);
  revealed(game, { seat, token, location });
  game.next(discoveryRevealed({ seat, token, location }));
});

const look = discoveries.step('look', finder, (game, { seat, location }) => {
  const token = faceDownToken.get(game, location);
  if (!token || !occupies(game.table, seat, territoryOf(location))) return;
  faceDownToken.tell(game, seat, location);
  if (!hasLooked.holds(game, seat, location)) hasLooked.begin(game, 'game', seat, location);
  seen(game, { token, location }, [seat]);
  game.next(reveal({ seat, location }));
});

discoveries.on(phaseStart, 'DISC-12', (game) => {
  const { table } = game;
  if (table.phase !== 'collection') return;
  for (const { location } of discoveriesOnBoard.of(table).faceDown)
    game.next(...table.order.map((seat) => look({ seat, location })));
});

/** Tokens by the location they lie in: face down, or as sites that were revealed on an earlier turn. */
const byToken = z.partialRecord(discoveryId, locationId).optional();

discoveries.staging('discoveries', shape({ faceDown: byToken, sites: byToken }), (game, given) => {
  for (const token of TOKENS) {
    const [location, host] = [given?.faceDown?.[token], given?.sites?.[token]];
    if (location) placeToken(game, token, location);
    else if (host && isSite(token)) {
      turnUp(game, token);
      game.table.annexes[token] = host;
    }
  }
});

/** For a scenario: the token was revealed some time ago. */
export function turnUp(game: Play, token: Discovery): void {
  removeOne(stacks.of(game.hidden), token);
  discoveriesOnBoard.of(game.table).revealed.push(token);
}

discoveries.invariant((game, report) => {
  const { table, hidden } = game;
  const { faceDown, revealed: turnedUp } = discoveriesOnBoard.of(table);
  const lying = faceDownToken.all(game);
  checkCustody(
    'hidden.slices.discovery-stacks',
    TOKENS,
    [...stacks.of(hidden), ...turnedUp, ...lying.map(({ value }) => value)],
    report,
  );
  checkCustody(
    'table.slices.discoveries.faceDown',
    lying.map(({ key, value }) => `${stackOf(value)} token in ${key}`),
    faceDown.map(({ stack, location }) => `${stack} token in ${location}`),
    report,
  );
  checkCustody(
    'table.annexes',
    turnedUp.filter(isSite),
    TOKENS.filter((token) => token in table.annexes),
    report,
  );
});

discoveries.contribute(pieces, (view) =>
  discoveriesOnBoard.of(view.table).faceDown.map(({ stack, location }) => ({
    family: 'discovery',
    id: faceDownToken.get(view, location) ?? null,
    location,
    state: stack,
    note: `${words(stack)}, face down`,
  })),
);
