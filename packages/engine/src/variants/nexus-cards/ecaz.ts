/** NEXUS-73 to NEXUS-76. */
import { z } from 'zod';
import {
  allyOf,
  alone,
  copyGroups,
  distinct,
  factionName,
  forcesIn,
  forcesOnArrakis,
  forcesPhrase,
  hasForcesIn,
  its,
  kindOf,
  must,
  othersOf,
  PHASES,
  removeForces,
  returnToReserves,
  saidOf,
  seated,
  shape,
  territoryName,
  territoryOf,
  testimonies,
  type FactionId,
  type FactKind,
  type ForceGroup,
  type Phase,
  type Play,
  type Table,
  type TableView,
  type TerritoryId,
} from '../../authoring.js';
import { DUKE, gainDuke } from '../../mechanisms/duke-vidal.js';
import { noFieldValue, revealedNoField, showNoField } from '../../mechanisms/no-field.js';
import { NexusPlay, wordRefusal } from './nexus-play.js';

const betrayal = new NexusPlay('ecaz', 'betrayal', {
  name: 'send-ally-home',
  rule: 'NEXUS-73',
  effect: "send the forces of Ecaz's ally home",
});

const BEFORE_SHIPMENT: readonly Phase[] = PHASES.slice(0, PHASES.indexOf('movement'));

function sharedTerritories({ table }: TableView): TerritoryId[] {
  const ally = allyOf(table, 'ecaz');
  const territories = distinct(forcesOnArrakis(table, 'ecaz').map(({ location }) => territoryOf(location)));
  return territories.filter((territory) => ally !== null && hasForcesIn(table, ally, territory));
}

const sentHome = betrayal.event<{ seat: FactionId; territory: TerritoryId; forces: ForceGroup[] }>(
  'ally-sent-home',
  'NEXUS-73',
  ({ seat, territory, forces }) =>
    `${factionName(seat)} took ${forcesPhrase(forces)} from ${territoryName(territory)} back to ${its(seat)} reserves.`,
);

function revealForNothing(game: Play, token: ForceGroup): void {
  const value = must(noFieldValue.get(game), 'the value of the No-Field token');
  removeForces(game.table, token);
  showNoField(game, value);
  revealedNoField(game, { seat: token.faction, value, location: token.location, forces: 0 });
}

betrayal
  .atFreeMoments()
  .when(({ table }) => BEFORE_SHIPMENT.includes(table.phase))
  .one('territory', { of: 'territory', options: sharedTerritories })
  .does((game, seat, { territory }) => {
    const ally = must(allyOf(game.table, 'ecaz'), "Ecaz's ally");
    const forces = copyGroups(forcesIn(game.table, territory, ally));
    betrayal.spend(game, seat);
    for (const group of forces) {
      if (group.kind === 'no-field') revealForNothing(game, group);
      else returnToReserves(game.table, group);
    }
    sentHome(game, { seat: ally, territory, forces });
  });

const cunning = new NexusPlay('ecaz', 'cunning', { name: 'take-duke', rule: 'NEXUS-74', effect: 'take Duke Vidal' });

function supposeDuke({ leaders }: Table): void {
  leaders[DUKE] = { ...must(leaders[DUKE], 'Duke Vidal'), holder: 'ecaz', dead: false };
}

cunning
  .atFreeMoments()
  .when(({ table }) => table.battle === null || table.battle.stage === 'preparation')
  .whole((view) => wordRefusal(view, supposeDuke))
  .does((game, seat) => {
    cunning.spend(game, seat);
    gainDuke(game, seat, 'nexus');
  });

const secretAlly = new NexusPlay('ecaz', 'secret-ally', {
  name: 'ask-about-traitors',
  rule: 'NEXUS-76',
  effect: 'ask a faction about its traitors',
});

const inquiry = shape({ asker: seated, seat: seated, answer: z.boolean() });
type Inquiry = z.infer<typeof inquiry>;

/** The answers that must still be true, each known to its two factions. `basis` is that of the same Truthtrance answer. */
const traitorAnswers = secretAlly.confidence(
  'traitor-answers',
  inquiry.extend({ basis: z.union([z.string(), z.number()]) }),
  {},
);

const STATEMENT = 'holds-traitor-of';
const factOf = (reader: TableView): FactKind<'faction'> => kindOf(reader, STATEMENT) as FactKind<'faction'>;
const holdsTraitorOf = (game: Play, seat: FactionId, faction: FactionId): boolean =>
  factOf(game).isTrue(game, seat, { faction });
const basisOf = (reader: TableView, { asker, seat, answer }: Inquiry): string | number =>
  factOf(reader).basis?.(reader, seat, { faction: asker }, answer) ?? '';

const answered = secretAlly.event<Inquiry>(
  'traitor-question-answered',
  'NEXUS-76',
  ({ asker, seat, answer }) =>
    `${saidOf(seat, 'holds')} ${answer ? 'a' : 'no'} traitor among the leaders of ${factionName(asker)}.`,
);

secretAlly
  .atFreeMoments()
  .one('target', {
    of: 'faction',
    label: 'Faction to ask',
    options: ({ table, seat }) => othersOf(table, seat).filter((other) => other !== 'tleilaxu'),
  })
  .does((game, asker, { target: seat }) => {
    const told = { asker, seat, answer: holdsTraitorOf(game, seat, asker) };
    secretAlly.spend(game, asker, `ask ${factionName(seat)} about ${its(seat)} traitors`);
    traitorAnswers.set(game, { ...told, basis: basisOf(game, told) }, [asker, seat], `${asker}/${seat}`);
    answered(game, told, [asker, seat]);
  });

secretAlly.upkeep('NEXUS-76', (game) => {
  for (const { key, value } of traitorAnswers.all(game)) {
    if (value.basis !== basisOf(game, value)) traitorAnswers.clear(game, key);
  }
});

const TRIES = 200;

secretAlly.adjust(testimonies, 'NEXUS-76', (all, _, { world }) => [
  ...all,
  ...traitorAnswers.all(world).map(({ value: { asker, seat, answer } }) => ({
    seat,
    answer,
    question: alone({ id: STATEMENT, not: false, faction: asker }),
    tries: TRIES,
    fits: () => holdsTraitorOf(world, seat, asker) === answer,
  })),
]);

export const ecazCard = [betrayal, cunning, secretAlly];
