import type { WorldId } from '@arrakis/engine';

interface WorldLore {
  high: string;
  low: string;
  occupied: string;
  rule: string;
}

const world = (rule: string, high: string, low: string, occupied: string): WorldLore => ({ rule, high, low, occupied });
const NO_PENALTY = 'No penalty.';

export const WORLD_LORE: Record<WorldId, WorldLore> = {
  'world:caladan': world(
    'HOME-57',
    'Add a force after winning a battle.',
    'No look at the spice deck.',
    'The occupier sees the cards on auction too.',
  ),
  'world:giedi-prime': world(
    'HOME-60',
    'Take 2 more spice after collecting from the desert.',
    NO_PENALTY,
    'The occupier gets the Harkonnen’s extra cards.',
  ),
  'world:southern-hemisphere': world(
    'HOME-63',
    'Revived Fedaykin may join Fremen on the board.',
    NO_PENALTY,
    'The occupier takes half of what the Fremen collect.',
  ),
  'world:kaitain': world(
    'HOME-66',
    'Discard cards after bidding, for 2 spice each.',
    'The Emperor gets only half of each card’s price.',
    'The occupier gets the other half.',
  ),
  'world:junction': world(
    'HOME-70',
    'Offer others shipment across the planet or between worlds.',
    'The Guild gets only half of each fare.',
    'The occupier gets the other half.',
  ),
  'world:wallach-ix': world(
    'HOME-75',
    'Send 2 spiritual advisors to the Polar Sink.',
    'No spiritual advisors.',
    'The Voice cannot be used on the occupier or its ally.',
  ),
  'world:salusa-secundus': world(
    'HOME-78',
    'Sardaukar need no spice in battle.',
    'Sardaukar are not revived free.',
    'Sardaukar fight as ordinary forces.',
  ),
  'world:ix': world(
    'HOME-81',
    'Each paid Cyborg revives 2 Suboids free.',
    'The mobile stronghold cannot move.',
    'The occupier picks over the cards for auction.',
  ),
  'world:tleilax': world(
    'HOME-84',
    'Free revivals may go straight to the board.',
    'No income from others’ free revivals.',
    'No Face Dancer against the occupier or its ally.',
  ),
  'world:tupile': world(
    'HOME-89',
    'Worthless cards cannot be sold.',
    'Question factions that share a world with CHOAM.',
    'The occupier and its ally hold one more card.',
  ),
  'world:richese': world(
    'HOME-92',
    'Ship forces openly along with a No-Field.',
    'No-Fields cannot move.',
    'The occupier chooses the cache card and shares its price.',
  ),
  'world:ecaz': world(
    'HOME-95',
    'Take 3 spice for each discarded poison weapon; a further way to win.',
    'The opponent chooses who leads a joint battle.',
    'The occupier takes Duke Vidal.',
  ),
  'world:grumman': world(
    'HOME-101',
    'Add or withdraw a Terror token for 4 spice.',
    'Terror needs 3 or more entering forces.',
    'No Terror against the occupier or its ally.',
  ),
};
