import { expect, test } from 'vitest';
import { cancel, dials, everOffered, FIELD, fighting, untilOffered, use } from '../../testing/nexus.js';

const ask = (game, element) => game.actWhenAsked('atreides', { type: 'prescience', element });

test('NEXUS-15 a bystander stops Prescience before it is answered', () => {
  const game = use(
    ask(fighting('fremen', 'atreides', ['atreides', 'guild', 'fremen']), 'dial'),
    'fremen',
    'stop-prescience',
  );
  expect([game.decision, game.eventsOf('prescience-answered')]).toEqual(['plan/plan', []]);
});

test('NEXUS-13 Karama has its chance first, and if it is taken the Betrayal is not offered', () => {
  const start = () =>
    ask(fighting('fremen', 'atreides', ['atreides', 'guild', 'fremen'], { hands: { guild: ['karama'] } }), 'dial');
  expect(start().pass('guild').actions('fremen')).toContain('nexus-stop-prescience');
  expect(everOffered(start().act('guild', { type: 'karama-cancel' }), 'fremen', 'stop-prescience')).toBe(false);
});

test('NEXUS-16 a second, different element binds too, even after an answer of none', () => {
  const game = ask(fighting('atreides', 'atreides', ['atreides', 'guild']), 'weapon');
  game.act('guild', { type: 'answer-card', answer: null });
  expect(game.options('atreides', { type: 'nexus-second-element' })).toEqual(['leader', 'defense', 'dial']);
  use(game, 'atreides', 'second-element', { element: 'dial' }).act('guild', { type: 'answer-dial', answer: 3 });
  expect(dials(game, 'guild')).toEqual([3]);
});

test('NEXUS-16 there is no second element once Karama has cancelled the first', () => {
  const game = ask(fighting('atreides', 'atreides', ['atreides', 'guild'], { hands: { guild: ['karama'] } }), 'dial');
  expect(everOffered(cancel(game, 'guild'), 'atreides', 'second-element')).toBe(false);
});

test('NEXUS-17 a combatant uses Prescience, and only the two see the answer', () => {
  const game = use(fighting('guild', 'atreides', ['emperor', 'guild', 'fremen']), 'guild', 'prescience', {
    element: 'dial',
  });
  game.act('emperor', { type: 'answer-dial', answer: 2 });
  expect(['guild', 'fremen'].map((seat) => game.eventsOf('prescience-answered', seat).length)).toEqual([1, 0]);
  expect(dials(game, 'emperor')).toEqual([2]);
  expect(everOffered(fighting('fremen', 'atreides', ['emperor', 'guild', 'fremen']), 'fremen', 'prescience')).toBe(
    false,
  );
});

test('NEXUS-17 the dial cannot be asked against a No-Field token', () => {
  const game = fighting('guild', 'atreides', ['richese', 'guild'], {
    pieces: { noField: { value: 3, location: `${FIELD}:15` } },
  });
  expect(untilOffered(game, 'guild', 'prescience').options('guild', { type: 'nexus-prescience' })).not.toContain(
    'dial',
  );
});
