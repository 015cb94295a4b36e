/** Four traitors, two starting cards, the bonus card and the call for an ally (HARK-2 to HARK-6). */
import {
  allyOf,
  battleOf,
  callTraitor,
  canCallFor,
  cancellable,
  canUse,
  defineModule,
  drawIntoHand,
  hasRoom,
  keepsAllTraitors,
  lotSold,
  must,
  noArgs,
  removeOne,
  sideLedBy,
  startingCards,
  traitorCallers,
  traitorDecision,
  traitorsRevealed,
  withFaction,
  type Side,
  type Table,
} from '../../authoring.js';

export const harkonnen = defineModule('harkonnen', withFaction('harkonnen'));

harkonnen.adjust(keepsAllTraitors, 'HARK-2', (keeps, _, seat) => keeps || seat === 'harkonnen');

harkonnen.on(startingCards, 'HARK-3', (game) => {
  drawIntoHand(game, 'harkonnen', 'HARK-3');
});

const bonusDrawn = harkonnen.event<object>('bonus-card-drawn', 'HARK-4', () => 'Harkonnen drew a bonus card.');

const drawBonus = harkonnen.step('draw-bonus', noArgs, (game) => {
  if (hasRoom(game, 'harkonnen') && drawIntoHand(game, 'harkonnen', 'HARK-4')) bonusDrawn(game, {});
});

harkonnen.on(lotSold, 'HARK-4', (game, { seat }) => {
  if (seat === 'harkonnen' && hasRoom(game, seat))
    game.next(cancellable({ power: 'bonus-card', proceed: [drawBonus({})] }));
});

const allySide = (table: Table): Side | undefined => sideLedBy(table, allyOf(table, 'harkonnen'));

harkonnen.adjust(traitorCallers, 'HARK-6', (callers, reader, { lead }) =>
  lead === allyOf(reader.table, 'harkonnen') && canUse(reader, 'ally-traitor')
    ? [...callers, 'harkonnen' as const]
    : callers,
);

harkonnen
  .action(traitorDecision, 'call-for-ally', 'Call traitor for your ally')
  .by('harkonnen')
  .when((view) => canUse(view, 'ally-traitor') && canCallFor(view, allySide(view.table)))
  .does((game, seat) => callTraitor(game, seat, must(allySide(game.table), "the ally's side")));

const voidCall = harkonnen.step('void-call', noArgs, ({ table }) => {
  for (const { lead, callers } of battleOf(table).sides) if (lead !== 'harkonnen') removeOne(callers, 'harkonnen');
});

harkonnen.on(traitorsRevealed, 'HARK-6', (game) => {
  if (allySide(game.table)?.callers.includes('harkonnen'))
    game.next(cancellable({ power: 'ally-traitor', otherwise: [voidCall({})] }));
});
