/** The Advanced Fremen and the storm (STORM-6, FRE-15, FRE-19, FRE-20). */
import {
  arrived,
  cancellable,
  distinct,
  exposedToStorm,
  inStorm,
  noArgs,
  peek,
  stormDistanceFinal,
  stormLosses,
  stormMoved,
  tokensOf,
  type ForceGroup,
  type Play,
  type Table,
} from '../../authoring.js';
import { loseHalf, stormLore } from '../../mechanisms/half-loss.js';
import { useStormCards } from '../../mechanisms/storm-cards.js';

const showCard = (game: Play): void => peek(game, 'fremen', 'storm', 'FRE-15');

useStormCards(stormLore, showCard);

const seeCard = stormLore.step('see-card', noArgs, showCard);

stormLore.on(stormMoved, 'FRE-15', (game) =>
  game.next(cancellable({ power: 'storm-foresight', proceed: [seeCard({})] })),
);

const exposed = (table: Table): ForceGroup[] => exposedToStorm(table).filter(({ faction }) => faction === 'fremen');

/** They have taken their half loss, so the moving storm takes no more. */
const weathered = stormLore.lasting('storm-weathered');

const weather = stormLore.step('weather', noArgs, (game) => {
  const forces = exposed(game.table);
  const losses = distinct(forces.map(({ location }) => location)).map((location) => ({
    location,
    caught: tokensOf(forces.filter((group) => group.location === location)),
    rule: 'FRE-19',
  }));
  weathered.begin(game, 'phase');
  for (const loss of losses) loseHalf(game, loss);
});

stormLore.on(stormDistanceFinal, 'FRE-19', (game) => {
  if (exposed(game.table).length > 0) game.next(cancellable({ power: 'storm-survival', proceed: [weather({})] }));
});

stormLore.adjust(stormLosses, 'FRE-19', (forces, reader) =>
  weathered.holds(reader) ? forces.filter(({ faction }) => faction !== 'fremen') : forces,
);

stormLore.on(arrived, 'FRE-20', (game, { seat, how, to, forces }) => {
  if (seat === 'fremen' && how === 'shipment' && inStorm(game.table, to))
    loseHalf(game, { location: to, caught: tokensOf(forces), rule: 'FRE-20' });
});

export { stormLore };
