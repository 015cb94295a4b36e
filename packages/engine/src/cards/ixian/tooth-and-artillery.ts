/** The two weapons that strike both leaders (IXCARD-8 to IXCARD-11, RCARD-48 to RCARD-51). */
import {
  anyOf,
  arms,
  armsOf,
  battleOf,
  bounty,
  cardKeepable,
  defineModule,
  factionName,
  getsThrough,
  leaderDies,
  leaderStrength,
  oneSeat,
  planOf,
  plansRevealed,
  withModule,
  type Attack,
  type FactionId,
  type Side,
  type TableView,
} from '../../authoring.js';

export const toothAndArtillery = defineModule(
  'tooth-and-artillery',
  anyOf(withModule('ixian-cards'), withModule('replacement-cards')),
);

const toothUnused = toothAndArtillery.lasting('poison-tooth-unused');

const strikesWith = (reader: TableView, side: Side, attack: Attack): boolean =>
  armsOf(reader, side).attacks.includes(attack);

const choose = toothAndArtillery.decision('tooth', oneSeat, {
  title: 'Use the Poison Tooth on both leaders?',
  who: (_, { seat }) => seat,
});

const chose = toothAndArtillery.event<{ seat: FactionId; used: boolean }>(
  'poison-tooth-chosen',
  'IXCARD-8',
  ({ seat, used }) => `${factionName(seat)} ${used ? 'used' : 'did not use'} the Poison Tooth.`,
);

toothAndArtillery.action(choose, 'use-poison-tooth', 'Use it').does((game, seat) => chose(game, { seat, used: true }));

toothAndArtillery.action(choose, 'pass', 'Leave it unused').does((game, seat) => {
  toothUnused.begin(game, 'battle', seat);
  chose(game, { seat, used: false });
});

/** A side that only copies the Tooth chooses first (RCARD-15). */
toothAndArtillery.on(plansRevealed, 'IXCARD-8', (game) => {
  const isReal = (side: Side): number => Number(planOf(side).weapon === 'poison-tooth');
  const armed = battleOf(game.table).sides.filter((side) => strikesWith(game, side, 'tooth'));
  for (const { lead } of armed.sort((a, b) => isReal(a) - isReal(b))) game.next(choose({ seat: lead }));
});

toothAndArtillery.adjust(arms, 'IXCARD-8', (held, reader, { lead }) =>
  toothUnused.holds(reader, lead) ? { ...held, attacks: [] } : held,
);

/** What they do to the opposing leader is the ordinary rule; this adds their own side's. */
toothAndArtillery.adjust(leaderDies, 'IXCARD-12', (dies, reader, side) => {
  if (dies) return true;
  const { attacks, stops } = armsOf(reader, side);
  const onBoth = attacks.filter((attack) => attack === 'tooth' || attack === 'artillery');
  return getsThrough(onBoth, stops);
});

const isShelled = (reader: TableView): boolean =>
  battleOf(reader.table).sides.some((side) => strikesWith(reader, side, 'artillery'));

toothAndArtillery.adjust(leaderStrength, 'IXCARD-10', (strength, reader) => (isShelled(reader) ? 0 : strength));

toothAndArtillery.adjust(bounty, 'IXCARD-10', (reward, reader) =>
  battleOf(reader.table).outcome?.kind !== 'traitor' && isShelled(reader) ? 0 : reward,
);

toothAndArtillery.adjust(cardKeepable, 'IXCARD-9', (keepable, reader, { side, card }) => {
  if (card === 'artillery-strike') return false;
  return keepable && (card !== 'poison-tooth' || toothUnused.holds(reader, side.lead));
});
