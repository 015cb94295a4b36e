/** HOUSE-3. */
import {
  allOf,
  dealTraitors,
  defineModule,
  noArgs,
  ORDINARY_LEADERS,
  setup,
  shuffleWith,
  takeTraitor,
  traitorsDealt,
  withFaction,
  withHouseRule,
  type Play,
  type TraitorId,
} from '../../authoring.js';

export const harkonnenMulligan = defineModule(
  'harkonnen-mulligan',
  allOf(withHouseRule('harkonnen-mulligan'), withFaction('harkonnen')),
);

const DEALT = 4;
const OWN_LEADERS: readonly TraitorId[] = ORDINARY_LEADERS.harkonnen;

const offer = harkonnenMulligan.decision('offer', noArgs, {
  title: 'Return your four traitors and draw again?',
  who: () => 'harkonnen',
  private: true,
  pass: 'Keep them',
});

function deal(game: Play): void {
  shuffleWith(game.hidden, 'traitors', game.hidden.traitors);
  dealTraitors(game, 'harkonnen', DEALT);
  game.next(offer({}));
}

const redrawn = harkonnenMulligan.event<object>(
  'traitors-redrawn',
  'HOUSE-3',
  () => 'Harkonnen returned its four traitor cards and drew again.',
);

harkonnenMulligan
  .action(offer, 'redraw-traitors', 'Draw again')
  .when(({ secrets }) => secrets.traitors.filter((traitor) => OWN_LEADERS.includes(traitor)).length >= 2)
  .does((game, seat) => {
    for (const traitor of [...game.secrets(seat).traitors]) {
      takeTraitor(game.state, seat, traitor);
      game.hidden.traitors.push(traitor);
    }
    redrawn(game, {});
    deal(game);
  });

harkonnenMulligan.on(setup, 'HOUSE-3', deal);

/** They have theirs by the time the others are dealt. */
harkonnenMulligan.adjust(traitorsDealt, 'HOUSE-3', (count, _, seat) => (seat === 'harkonnen' ? 0 : count));
