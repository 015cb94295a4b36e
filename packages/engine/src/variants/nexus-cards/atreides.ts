/** NEXUS-15 to NEXUS-17. */
import { voiceAndPrescience, type Play } from '../../authoring.js';
import { answerPrescience, askableElements, elementAsked, questionsAnswered } from '../../mechanisms/prescience.js';
import { isPreparingBattle, NexusPlay, opponentOf } from './nexus-play.js';

const betrayal = new NexusPlay('atreides', 'betrayal', {
  name: 'stop-prescience',
  rule: 'NEXUS-15',
  effect: 'stop Prescience',
}).stops('prescience');

function asksForElement(play: NexusPlay<'NEXUS-16' | 'NEXUS-17'>, applies?: (game: Play) => boolean): void {
  play
    .at(voiceAndPrescience, applies)
    .when(isPreparingBattle)
    .one('element', {
      label: 'Part of the plan',
      of: 'word',
      options: (view) => askableElements(view, opponentOf(view, view.seat)),
    })
    .does((game, asker, { element }) => {
      const question = { asker, target: opponentOf(game, asker), element };
      play.spend(game, asker);
      elementAsked(game, question);
      game.next(answerPrescience(question));
    });
}

const cunning = new NexusPlay('atreides', 'cunning', {
  name: 'second-element',
  rule: 'NEXUS-16',
  effect: 'see a second element of the plan',
});
asksForElement(cunning, ({ table }) => questionsAnswered.of(table).length > 0);

const secretAlly = new NexusPlay('atreides', 'secret-ally', {
  name: 'prescience',
  rule: 'NEXUS-17',
  effect: 'use Prescience',
});
asksForElement(secretAlly);

export const atreidesCard = [betrayal, cunning, secretAlly];
