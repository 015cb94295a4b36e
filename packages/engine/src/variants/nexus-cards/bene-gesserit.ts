/** NEXUS-18 to NEXUS-20. */
import { advanced, afterMove, voiceAndPrescience, type TableView } from '../../authoring.js';
import { flip, mayFightIn, territoriesWithAdvisors } from '../../mechanisms/stance.js';
import { giveCommand, voiceUsed, withCommand } from '../../mechanisms/voice.js';
import { isPreparingBattle, NexusPlay, opponentOf } from './nexus-play.js';

const BG = 'bene-gesserit';

const betrayal = new NexusPlay(BG, 'betrayal', {
  name: 'stop-voice',
  rule: 'NEXUS-18',
  effect: 'stop the Voice',
}).stops('voice');

const cunning = new NexusPlay(BG, 'cunning', {
  name: 'flip-advisors',
  rule: 'NEXUS-19',
  effect: 'flip advisors to fighters',
  needs: advanced,
});

const isOwnTurn = ({ table }: TableView): boolean => table.shipmentTurn?.seat === BG;

cunning
  .atFreeMoments()
  .when(isOwnTurn)
  .some('territories', {
    of: 'territory',
    from: (view) => {
      const options = territoriesWithAdvisors(view.table).filter((territory) => mayFightIn(view, BG, territory));
      return { options, min: 1, max: Math.max(1, options.length) };
    },
  })
  .does((game, seat, { territories }) => {
    cunning.spend(game, seat);
    for (const territory of territories) flip(game, seat, territory, 'fighters', 'NEXUS-19');
  });
cunning.remindAt(afterMove, isOwnTurn);

const secretAlly = new NexusPlay(BG, 'secret-ally', { name: 'voice', rule: 'NEXUS-20', effect: 'use the Voice' });

withCommand(secretAlly.at(voiceAndPrescience).when(isPreparingBattle)).does((game, seat, { order, entry }) => {
  const target = opponentOf(game, seat);
  secretAlly.spend(game, seat);
  voiceUsed(game, { seat, target, order, entry });
  game.next(giveCommand({ target, order, entry }));
});

export const beneGesseritCard = [betrayal, cunning, secretAlly];
