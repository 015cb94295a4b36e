import { FACTION_IDS, type FactionId } from './factions.js';
import { idsOf } from './ids.js';
import { perLineup, anyOf, withAdvanced, withFaction, type InPlay } from './modules.js';

/** A leader disc, as printed. */
export interface Leader {
  name: string;
  faction: FactionId;
  /** Zoal's is his strength outside a battle (TLX-4). */
  strength: number;
  /** One of a faction's five; an extra disc; or a token that dies and revives like a leader but never leads. */
  kind: 'ordinary' | 'extra' | 'token';
  hasTraitorCard: boolean;
  inPlay: InPlay;
}

function ordinary(faction: FactionId, name: string, strength: number): Leader {
  return { name, faction, strength, kind: 'ordinary', hasTraitorCard: true, inPlay: withFaction(faction) };
}

const leaders = {
  'thufir-hawat': ordinary('atreides', 'Thufir Hawat', 5),
  'lady-jessica': ordinary('atreides', 'Lady Jessica', 5),
  'gurney-halleck': ordinary('atreides', 'Gurney Halleck', 4),
  'duncan-idaho': ordinary('atreides', 'Duncan Idaho', 2),
  'dr-wellington-yueh': ordinary('atreides', 'Dr. Wellington Yueh', 1),
  alia: ordinary('bene-gesserit', 'Alia', 5),
  'margot-lady-fenring': ordinary('bene-gesserit', 'Margot Lady Fenring', 5),
  'mother-ramallo': ordinary('bene-gesserit', 'Mother Ramallo', 5),
  'princess-irulan': ordinary('bene-gesserit', 'Princess Irulan', 5),
  'wanna-yueh': ordinary('bene-gesserit', 'Wanna Yueh', 5),
  'hasimir-fenring': ordinary('emperor', 'Hasimir Fenring', 6),
  'captain-aramsham': ordinary('emperor', 'Captain Aramsham', 5),
  caid: ordinary('emperor', 'Caid', 3),
  burseg: ordinary('emperor', 'Burseg', 3),
  bashar: ordinary('emperor', 'Bashar', 2),
  stilgar: ordinary('fremen', 'Stilgar', 7),
  chani: ordinary('fremen', 'Chani', 6),
  otheym: ordinary('fremen', 'Otheym', 5),
  'shadout-mapes': ordinary('fremen', 'Shadout Mapes', 3),
  jamis: ordinary('fremen', 'Jamis', 2),
  'staban-tuek': ordinary('guild', 'Staban Tuek', 5),
  'master-bewt': ordinary('guild', 'Master Bewt', 3),
  'esmar-tuek': ordinary('guild', 'Esmar Tuek', 3),
  'soo-soo-sook': ordinary('guild', 'Soo-Soo Sook', 2),
  'guild-rep': ordinary('guild', 'Guild Rep', 1),
  'feyd-rautha': ordinary('harkonnen', 'Feyd-Rautha', 6),
  'beast-rabban': ordinary('harkonnen', 'Beast Rabban', 4),
  'piter-de-vries': ordinary('harkonnen', 'Piter de Vries', 3),
  'captain-iakin-nefud': ordinary('harkonnen', 'Captain Iakin Nefud', 2),
  'umman-kudu': ordinary('harkonnen', 'Umman Kudu', 1),
  'ctair-pilru': ordinary('ixians', "C'tair Pilru", 5),
  'tessia-vernius': ordinary('ixians', 'Tessia Vernius', 5),
  'dominic-vernius': ordinary('ixians', 'Dominic Vernius', 4),
  'kailea-vernius': ordinary('ixians', 'Kailea Vernius', 2),
  'cammar-pilru': ordinary('ixians', 'Cammar Pilru', 1),
  zoal: ordinary('tleilaxu', 'Zoal', 3),
  'hidar-fen-ajidica': ordinary('tleilaxu', 'Hidar Fen Ajidica', 4),
  'master-zaaf': ordinary('tleilaxu', 'Master Zaaf', 3),
  wykk: ordinary('tleilaxu', 'Wykk', 2),
  blin: ordinary('tleilaxu', 'Blin', 1),
  'frankos-aru': ordinary('choam', 'Frankos Aru', 4),
  'lady-jalma': ordinary('choam', 'Lady Jalma', 4),
  'rajiv-londine': ordinary('choam', 'Rajiv Londine', 3),
  'duke-verdun': ordinary('choam', 'Duke Verdun', 3),
  'viscount-tull': ordinary('choam', 'Viscount Tull', 2),
  'ein-calimar': ordinary('richese', 'Ein Calimar', 5),
  'lady-helena': ordinary('richese', 'Lady Helena', 4),
  'flinto-kinnis': ordinary('richese', 'Flinto Kinnis', 3),
  'haloa-rund': ordinary('richese', 'Haloa Rund', 2),
  'talis-balt': ordinary('richese', 'Talis Balt', 2),
  'sanya-ecaz': ordinary('ecaz', 'Sanya Ecaz', 4),
  'whitmore-bludd': ordinary('ecaz', 'Whitmore Bludd', 4),
  'ilesa-ecaz': ordinary('ecaz', 'Ilesa Ecaz', 3),
  'rivvy-dinari': ordinary('ecaz', 'Rivvy Dinari', 3),
  'bindikk-narvi': ordinary('ecaz', 'Bindikk Narvi', 2),
  'lupino-ord': ordinary('moritani', 'Lupino Ord', 5),
  'grieu-kronos': ordinary('moritani', 'Grieu Kronos', 4),
  'hiih-resser': ordinary('moritani', 'Hiih Resser', 4),
  'trin-kronos': ordinary('moritani', 'Trin Kronos', 2),
  'vando-terboli': ordinary('moritani', 'Vando Terboli', 1),
  'kwisatz-haderach': {
    name: 'Kwisatz Haderach',
    faction: 'atreides',
    strength: 2,
    kind: 'token',
    hasTraitorCard: false,
    inPlay: withAdvanced('atreides'),
  },
  auditor: {
    name: 'Auditor',
    faction: 'choam',
    strength: 2,
    kind: 'extra',
    hasTraitorCard: true,
    inPlay: withAdvanced('choam'),
  },
  'duke-prad-vidal': {
    name: 'Duke Prad Vidal',
    faction: 'ecaz',
    strength: 6,
    kind: 'extra',
    hasTraitorCard: false,
    inPlay: anyOf(withFaction('ecaz'), withFaction('moritani')),
  },
} satisfies Record<string, Leader>;

/** Such as `stilgar`. */
export type LeaderId = keyof typeof leaders;
/** Every leader disc and token, by id. */
export const LEADERS: Readonly<Record<LeaderId, Leader>> = leaders;
export const LEADER_IDS: readonly LeaderId[] = idsOf(leaders);

export const ORDINARY_LEADERS = Object.fromEntries(
  FACTION_IDS.map((faction) => [
    faction,
    LEADER_IDS.filter((id) => LEADERS[id].faction === faction && LEADERS[id].kind === 'ordinary'),
  ]),
) as Readonly<Record<FactionId, LeaderId[]>>;

export const leadersInPlay = perLineup<readonly LeaderId[]>((lineup) =>
  LEADER_IDS.filter((id) => LEADERS[id].inPlay(lineup)),
);

/** A traitor card has its leader's id. */
export type TraitorId = LeaderId | 'cheap-hero-traitor';
export const TRAITOR_IDS: readonly TraitorId[] = [
  ...LEADER_IDS.filter((id) => LEADERS[id].hasTraitorCard),
  'cheap-hero-traitor',
];

/** SETUP-7 and IXCARD-23. */
export const traitorsInPlay = perLineup<readonly TraitorId[]>((lineup) =>
  TRAITOR_IDS.filter((id) => (id === 'cheap-hero-traitor' ? lineup.modules.includes(id) : LEADERS[id].inPlay(lineup))),
);
