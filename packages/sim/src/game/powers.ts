/** The powers that a game could see used: its actions, and the routes and cards that ride on a common action. */
import type { Action, FactionId, GameConfig, ModuleId } from '@arrakis/engine';
import { actionsOf, TABLE_ACTIONS } from '@arrakis/engine/host';

/** A use that the action's type does not show. It is in play with all that it `needs`, and none that is `absent`. */
interface Use {
  needs: readonly (FactionId | ModuleId | 'advanced')[];
  absent?: FactionId;
  isIn(action: Action): boolean;
}

const byRoute =
  (...routes: string[]): Use['isIn'] =>
  ({ route }) =>
    routes.includes(route as string);

const inPlan =
  (card: string): Use['isIn'] =>
  ({ weapon, defense }) =>
    weapon === card || defense === card;

/** By the type of action, and then by name. */
const USES: Readonly<Record<string, Record<string, Use>>> = {
  ship: {
    'cross-shipment': { needs: ['guild'], isIn: byRoute('cross') },
    'cross-shipment-by-fremen': { needs: ['guild', 'fremen'], isIn: byRoute('cross-from-reserves') },
    'return-to-reserves': { needs: ['guild'], isIn: byRoute('return') },
    'karama-fare': { needs: [], isIn: ({ karama }) => Boolean(karama) },
    'no-field': { needs: ['richese'], isIn: byRoute('no-field') },
    'ally-no-field': { needs: ['richese'], isIn: byRoute('ally-no-field') },
    'forces-with-no-field': {
      needs: ['richese', 'homeworlds'],
      isIn: ({ route, forces }) => route === 'no-field' && Object.values(forces ?? {}).some(Boolean),
    },
    invade: { needs: ['homeworlds'], isIn: byRoute('invade') },
    'between-worlds': { needs: ['homeworlds'], isIn: byRoute('between-worlds') },
    'arrakis-to-world': { needs: ['homeworlds', 'guild'], isIn: byRoute('to-world') },
    'from-world': { needs: ['homeworlds', 'guild'], isIn: byRoute('from-world') },
    'junction-offer': { needs: ['homeworlds', 'guild'], isIn: byRoute('junction-from-reserves', 'junction-cross') },
    'nexus-guild-price': { needs: ['nexus-cards'], absent: 'guild', isIn: ({ guildCard }) => guildCard === true },
    'nexus-guild-route': {
      needs: ['nexus-cards'],
      absent: 'guild',
      isIn: byRoute('nexus-cross', 'nexus-return', 'nexus-cross-from-reserves'),
    },
    'nexus-five-as-one': { needs: ['nexus-cards'], absent: 'richese', isIn: byRoute('nexus-five-as-one') },
    'nexus-two-no-fields': {
      needs: ['nexus-cards', 'richese'],
      isIn: ({ revealedToken }) => typeof revealedToken === 'number',
    },
  },
  move: {
    'long-flight': { needs: ['richese'], isIn: ({ flight }) => flight === 'long' },
    'double-flight': { needs: ['richese'], isIn: ({ flight }) => flight === 'double' },
    'ornithopter-token': { needs: ['discoveries'], isIn: ({ ornithopterToken }) => ornithopterToken === true },
    'second-origin': { needs: ['leader-skills'], isIn: ({ alsoFrom }) => Boolean(alsoFrom) },
  },
  plan: {
    'kwisatz-haderach': { needs: ['atreides', 'advanced'], isIn: ({ kwisatzHaderach }) => kwisatzHaderach === true },
    'harass-and-withdraw': { needs: ['ecaz-cards'], isIn: inPlan('harass-and-withdraw') },
    reinforcements: { needs: ['ecaz-cards'], isIn: inPlan('reinforcements') },
    'mirror-weapon': { needs: ['richese'], isIn: inPlan('mirror-weapon') },
    'spice-banker': { needs: ['leader-skills'], isIn: ({ bankerSpice }) => Boolean(bankerSpice) },
  },
  'trigger-ambassador': {
    'for-ally': { needs: ['ecaz'], isIn: ({ beneficiary }) => Boolean(beneficiary) && beneficiary !== 'ecaz' },
  },
  'offer-alliance': { 'lend-duke': { needs: ['ecaz'], isIn: ({ loan }) => loan === true } },
  'juice-of-sapho': {
    aggressor: { needs: ['richese'], isIn: ({ effect }) => effect === 'aggressor' },
    'change-place': { needs: ['richese'], isIn: ({ effect }) => effect !== 'aggressor' },
  },
};

const USES_BY_TYPE = new Map(
  Object.entries(USES).map(([type, uses]) => [
    type,
    Object.entries(uses).map(([name, use]) => ({ id: `${type}:${name}`, ...use })),
  ]),
);

/** CHOAM's Nexus card has no action of its own: it lets another card stand for a Worthless one. */
const WORTHLESS_EFFECTS = ['baliset', 'jubba-cloak', 'kull-wahad', 'kulon', 'la-la-la', 'trip-to-gamont'];
for (const effect of WORTHLESS_EFFECTS) {
  const isIn: Use['isIn'] = ({ card }) => Boolean(card) && card !== effect;
  USES_BY_TYPE.set(effect, [{ id: 'choam:nexus-any-card', needs: ['nexus-cards', 'choam'], isIn }]);
}

/** Reports the id of each use in an action that the engine has accepted. */
export function traceUses(action: Action, trace: (id: string) => void): void {
  for (const { id, isIn } of USES_BY_TYPE.get(action.type) ?? []) if (isIn(action)) trace(id);
}

/** Paying a price and naming one's losses are duties. */
const DUTIES = ['pay', 'lose-forces', 'name-dialed', 'withdraw-forces'];
/** Table talk is no power, except for the spice that one ally gives another. */
const NO_POWERS = ['pass', ...DUTIES, ...TABLE_ACTIONS.filter((type) => type !== 'gift' && type !== 'allowance')];
/** Each of these is one power, which the rules offer at several moments. */
const OFFERED_OFTEN = ['karama-buy', 'karama-stronghold', 'kulon', 'trip-to-gamont'];

/** Each id that a game of this line-up could trace and that shows a power in use, with the name of that power. */
export function powersOf(config: GameConfig): [id: string, power: string][] {
  const parts: readonly string[] = [config.rules, ...config.factions, ...config.modules];
  const uses = [...USES_BY_TYPE.values()]
    .flat()
    .filter(({ needs, absent = '' }) => needs.every((part) => parts.includes(part)) && !parts.includes(absent));
  const actions = actionsOf(config).filter(({ type }) => !NO_POWERS.includes(type));
  return [
    ...actions.map(({ id, type }): [string, string] => [id, OFFERED_OFTEN.includes(type) ? type : id]),
    ...uses.map(({ id }): [string, string] => [id, id]),
  ];
}
