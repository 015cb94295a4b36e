import { BOT_LEVELS } from '@arrakis/bots';
import { FACTION_IDS, legalModules, MODULE_IDS, type FactionId, type ModuleId } from '@arrakis/engine';
import type { TableSettings } from '../input/options.js';
import { QUICK_BOTS } from './seating.js';

export const SUITES = ['ci', 'pairs'] as const;
type Suite = (typeof SUITES)[number];

/** A small run of its own. Neighbours with the same name share a row of the report. */
interface Sample {
  name: string;
  table: TableSettings;
  bots: string[];
  games: number;
}

const BOXES: { name: string; factions: FactionId[]; modules: ModuleId[] }[] = [
  { name: 'base', factions: [], modules: [] },
  {
    name: 'ixians-tleilaxu',
    factions: ['ixians', 'tleilaxu'],
    modules: ['ixian-cards', 'sandtrout', 'cheap-hero-traitor', 'tech-tokens'],
  },
  {
    name: 'choam-richese',
    factions: ['choam', 'richese'],
    modules: ['replacement-cards', 'leader-skills', 'stronghold-cards'],
  },
  {
    name: 'ecaz-moritani',
    factions: ['ecaz', 'moritani'],
    modules: ['ecaz-cards', 'discoveries', 'homeworlds', 'nexus-cards'],
  },
];

/** Every level, the searching one at its smallest budget. */
const EVERY_BOT = BOT_LEVELS.map(({ name, searches }) => (searches ? `${name}@1` : name));

function ciSamples(): Sample[] {
  return (['basic', 'advanced'] as const).flatMap((rules) => {
    const sample = (name: string, table: TableSettings): Sample => ({
      name: `${name} ${rules}`,
      table: { rules, ...table },
      bots: EVERY_BOT,
      games: 6,
    });
    const boxes = BOXES.map(({ name, factions, modules }) => {
      const legal = modules.filter((id) => legalModules(rules).includes(id));
      return sample(name, { factions: ['base'], ...(factions.length > 0 && { include: factions, modules: legal }) });
    });
    return [...boxes, sample('all-expansions', { factions: ['random'], players: 6, modules: ['all'] })];
  });
}

function pairsOf<T>(items: readonly T[]): [T, T][] {
  return items.flatMap((one, at) => items.slice(at + 1).map((other): [T, T] => [one, other]));
}

/** Each pair of factions with each module alone and with all of them; then each pair of modules. */
function pairSamples(): Sample[] {
  const sample = (pair: string[], table: TableSettings, games: number): Sample => ({
    name: pair.join(' + '),
    table,
    bots: QUICK_BOTS,
    games,
  });
  return [
    ...pairsOf(FACTION_IDS).flatMap((include) =>
      [...MODULE_IDS, 'all'].map((id) => sample(include, { include, modules: [id] }, 1)),
    ),
    ...pairsOf(MODULE_IDS).map((modules) => sample(modules, { modules }, 4)),
  ];
}

const HOUSE_RULES_SAMPLE: Sample = {
  name: 'house-rules',
  table: { players: 6, houseRules: ['random'] },
  bots: EVERY_BOT,
  games: 6,
};

export function samplesOf(suite: Suite): Sample[] {
  return suite === 'ci' ? [...ciSamples(), HOUSE_RULES_SAMPLE] : pairSamples();
}
