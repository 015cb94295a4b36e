/** BG-9 and BG-13. What a command demands of a plan is in core/battle/voice.ts. */
import {
  cancellable,
  canUse,
  defineModule,
  factionName,
  oneSeat,
  opposing,
  sideServedBy,
  voiceAndPrescience,
  withFaction,
} from '../../authoring.js';
import { commandWords, deafToVoice, giveCommand, voiceUsed, withCommand } from '../../mechanisms/voice.js';

export const beneGesseritVoice = defineModule('bene-gesserit-voice', withFaction('bene-gesserit'));

/** `seat` is the opponent. */
const command = beneGesseritVoice.decision('command', oneSeat, {
  title: (_, { seat }) => `Use the Voice on ${factionName(seat)}?`,
  who: () => 'bene-gesserit',
  pass: 'Stay silent',
});

withCommand(beneGesseritVoice.action(command, 'voice', 'Use the Voice')).does(
  (game, seat, { order, entry }, { seat: target }) => {
    voiceUsed(game, { seat, target, order, entry });
    const detail = `${factionName(target)} ${commandWords({ order, entry })}`;
    game.next(cancellable({ power: 'voice', detail, proceed: [giveCommand({ target, order, entry })] }));
  },
);

beneGesseritVoice.on(voiceAndPrescience, 'BG-9', (game) => {
  const side = sideServedBy(game.table, 'bene-gesserit');
  const target = side && opposing(game.table, side).lead;
  if (target && canUse(game, 'voice') && !deafToVoice(game, false, target)) game.next(command({ seat: target }));
});
