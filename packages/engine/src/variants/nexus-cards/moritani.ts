/** NEXUS-77 to NEXUS-80. */
import {
  arrived,
  beforeLoserDiscards,
  boardTerritories,
  count,
  distinct,
  isEntry,
  losingSide,
  MOBILE_STRONGHOLD,
  pickWith,
  withModule,
  type Decision,
  type Journey,
  type Play,
  type TerritoryId,
} from '../../authoring.js';
import { grummanDecision, shiftTerrorForSpice } from '../../mechanisms/grumman-choice.js';
import { keepAsLoser, loserMayKeep } from '../../mechanisms/loser-keeps.js';
import {
  declareTerrorPlacement,
  moveTerror,
  terror,
  terrorAt,
  terrorIn,
  terrorPlacement,
  type TerrorToken,
} from '../../mechanisms/terror-tokens.js';
import { NexusPlay, type PlaySpec } from './nexus-play.js';

const betrayal = new NexusPlay('moritani', 'betrayal', {
  name: 'remove-terror',
  rule: 'NEXUS-77',
  effect: 'remove a Terror token',
});

/** The entries whose reactions are being resolved. They nest (MORI-9), and a view cannot see the stack. */
const entries = betrayal.slice('entries-under-way', count, () => 0);

const countEntry =
  (change: number) =>
  ({ table }: Play, journey: Journey): void => {
    if (isEntry(journey)) entries.set(table, entries.of(table) + change);
  };
betrayal.on(arrived, 'MORI-7', countEntry(1));
betrayal.on(arrived, 'MORI-9', countEntry(-1));

betrayal.invariant(({ table, hidden }, report) => {
  const pending = hidden.stack.filter(({ step, args }) => step === arrived.id && isEntry(args as Journey));
  if (pending.length !== entries.of(table)) report('table.slices.entries-under-way', 'disagrees with the pending work');
});

betrayal
  .atFreeMoments()
  .when(({ table }) => entries.of(table) === 0)
  .one('territory', { of: 'territory', options: ({ table }) => distinct(terror.of(table).board) })
  .does((game, seat, { territory }) => {
    betrayal.spend(game, seat);
    moveTerror(game, pickWith(game.hidden, 'nexus-terror', terrorIn(game, territory).sort()), null, 'NEXUS-77');
  });

function placesAnywhere<Args>(
  spec: Pick<PlaySpec<string>, 'name' | 'needs'>,
  decision: Decision<Args>,
  place: (game: Play, token: TerrorToken, to: TerritoryId) => void,
): NexusPlay {
  const play = new NexusPlay('moritani', 'cunning', {
    ...spec,
    rule: 'NEXUS-78',
    effect: 'place a Terror token in any territory',
  });
  play
    .answering(decision)
    .one('token', { of: 'word', options: (view) => terrorAt(view, null) })
    .one('to', {
      of: 'territory',
      options: ({ table }) => boardTerritories(table).filter((territory) => territory !== MOBILE_STRONGHOLD),
    })
    .does((game, seat, { token, to }) => {
      play.spend(game, seat);
      place(game, token, to);
    });
  return play;
}

const inMentatPause = placesAnywhere({ name: 'place-terror' }, terrorPlacement, declareTerrorPlacement);
const fromGrumman = placesAnywhere(
  { name: 'add-terror', needs: withModule('homeworlds') },
  grummanDecision,
  shiftTerrorForSpice,
);

const secretAlly = new NexusPlay('moritani', 'secret-ally', {
  name: 'keep-card',
  rule: 'NEXUS-80',
  effect: 'keep a card played in the lost battle',
});

secretAlly
  .at(beforeLoserDiscards)
  .when(({ table, seat }) => losingSide(table)?.lead === seat)
  .one('card', { of: 'card', options: loserMayKeep })
  .does((game, seat, { card }) => {
    secretAlly.spend(game, seat);
    keepAsLoser(game, card, 'NEXUS-80');
  });

export const moritaniCard = [betrayal, inMentatPause, fromGrumman, secretAlly];
