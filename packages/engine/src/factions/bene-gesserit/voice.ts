/** BG-9 and BG-13. What a command demands of a plan is in core/battle/voice.ts. */
import { opposing, sideServedBy } from '../../core/battle/sides.js';
import { commandWords, deafToVoice, giveCommand, voiceUsed, withCommand } from '../../mechanisms/voice.js';
import { voiceAndPrescience } from '../../core/hooks/battle.js';
import { cancellable, canUse } from '../../core/powers.js';
import { withFaction } from '../../data/modules.js';
import { factionName } from '../../data/names.js';
import { defineModule } from '../../kernel/index.js';
import { oneSeat } from '../../state/atoms.js';

const m = defineModule('bene-gesserit-voice', withFaction('bene-gesserit'));
export { m as beneGesseritVoice };

/** `seat` is the opponent. */
const command = m.decision('command', oneSeat, {
  title: (_, { seat }) => `Use the Voice on ${factionName(seat)}?`,
  who: () => 'bene-gesserit',
  pass: 'Stay silent',
});

withCommand(m.action(command, 'voice', 'Use the Voice')).does((game, seat, { order, entry }, { seat: target }) => {
  voiceUsed(game, { seat, target, order, entry });
  const detail = `${factionName(target)} ${commandWords({ order, entry })}`;
  game.next(cancellable({ power: 'voice', detail, proceed: [giveCommand({ target, order, entry })] }));
});

m.on(voiceAndPrescience, 'BG-9', (game) => {
  const side = sideServedBy(game.table, 'bene-gesserit');
  const target = side && opposing(game.table, side).lead;
  if (target && canUse(game, 'voice') && !deafToVoice(game, false, target)) game.next(command({ seat: target }));
});
