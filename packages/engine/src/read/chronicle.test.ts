import { expect, test } from 'vitest';
import {
  declaredNow,
  describeEvent,
  FACTION_IDS,
  Game,
  isEvent,
  legalModules,
  nameOf,
  pick,
  quoteAction,
  randomAction,
  randomStream,
  scenario,
  shuffle,
  type GameEvent,
} from '../index.js';

/** What was told and asked in some random games, with the Ixians at every table. */
function playSome() {
  const events: GameEvent[] = [];
  const sentences: string[] = [];
  const fees: { type: string; quoted: number | undefined; paid: number }[] = [];
  for (let index = 0; index < 12; index++) {
    const random = randomStream(`chronicle-${index}`);
    const others = shuffle(
      random,
      FACTION_IDS.filter((id) => id !== 'ixians'),
    ).slice(0, 5);
    const game = Game.create(
      { rules: 'advanced', factions: ['ixians', ...others], modules: legalModules('advanced'), turns: 5 },
      `chronicle-${index}`,
    );
    for (let [seat] = game.asked; seat; [seat] = game.asked) {
      const view = game.view(seat);
      const { title, optional } = view.prompt!;
      const action = randomAction(
        view,
        random,
        optional.length > 0 && random() < 0.05 ? pick(random, optional) : undefined,
      )!;
      const quoted = quoteAction(view, action)?.price;
      const outcome = game.apply(seat, action);
      if (!outcome.ok) throw new Error(outcome.error.message);
      sentences.push(title, ...outcome.events.map(describeEvent));
      for (const event of outcome.events) {
        events.push(event);
        if (
          isEvent(event, 'paid') &&
          event.data.seat === seat &&
          /^(place-ambassador|pay-|buy-card|nullentropy)/.test(action.type)
        )
          fees.push({ type: action.type, quoted, paid: event.data.price });
      }
    }
  }
  return { events, sentences, fees };
}

const { events, sentences, fees } = playSome();

test('every payment names its purpose, and a rule that sets its price', () => {
  const payments = events.flatMap((event) => (isEvent(event, 'paid') ? [`${event.data.purpose} ${event.rule}`] : []));
  expect(payments).toEqual(expect.arrayContaining(['ambassador ECAZ-4', 'revival REVIVE-3', 'lot BID-12']));
  expect(payments.filter((payment) => /other|SETUP/.test(payment))).toEqual([]);
});

test('a fee is quoted at what is then paid', () => {
  expect(fees.length).toBeGreaterThan(5);
  expect(fees.filter(({ quoted, paid }) => quoted !== paid)).toEqual([]);
});

test('sentences agree with the Ixians, and give printed names their capitals', () => {
  expect(
    sentences.filter((sentence) =>
      /(^|: |; |that )Ixians (is|was|has|holds|pays|asks|owes|discloses)\b/.test(sentence),
    ),
  ).toEqual([]);
  // Where the Ixians are the only faction in a sentence, nobody is left for "its" to mean.
  const others = new RegExp(FACTION_IDS.flatMap((id) => (id === 'ixians' ? [] : nameOf('faction', id))).join('|'));
  const ofIxians = sentences.filter((sentence) => sentence.includes('Ixians') && !others.test(sentence));
  expect(ofIxians.filter((sentence) => /\bits\b|\bit (holds|lost|bought)/.test(sentence))).toEqual([]);
  expect(ofIxians.join()).toContain('as their traitor');
  expect(sentences.join()).toContain('Ixians were dealt');
  expect(sentences.join()).toContain('Swordmaster of Ginaz');
});

test('STORM-1, STORM-4: the first dials are told under the first storm’s rule, and later ones under theirs', () => {
  const game = Game.create({ rules: 'basic', factions: ['guild', 'emperor'], turns: 2 }, 'dials');
  const random = randomStream('dials');
  const rules: string[] = [];
  for (let [seat] = game.asked; seat; [seat] = game.asked) {
    const outcome = game.apply(seat, randomAction(game.view(seat), random));
    if (outcome.ok)
      rules.push(...outcome.events.filter(({ type }) => /^storm-(dialed|moved)$/.test(type)).map(({ rule }) => rule));
  }
  expect(rules).toEqual(['STORM-1', 'STORM-1', 'STORM-1', 'STORM-4', 'STORM-4', 'STORM-7']);
});

test('SHIP-1: shipping nothing and not moving are told to the table', () => {
  const game = new Game(scenario({ factions: ['guild', 'emperor'], phase: 'movement' }));
  const pass = () => {
    const outcome = game.apply('guild', { type: 'pass' });
    return outcome.ok ? outcome.events.filter(({ audience }) => audience === 'all').map(describeEvent) : [];
  };
  expect([...pass(), ...pass()]).toEqual(['Guild shipped nothing.', 'Guild did not move.']);
});

test('REVIVE-1: finishing a revival is told to the table', () => {
  const game = new Game(scenario({ factions: ['guild', 'emperor'], phase: 'revival', tanks: { guild: 4 } }));
  const outcome = game.apply('guild', { type: 'pass' });
  expect(outcome.ok && outcome.events[0]).toMatchObject({ audience: 'all' });
  expect(outcome.ok && describeEvent(outcome.events[0]!)).toBe('Guild finished reviving.');
});

test('EMP-5: the amount of a gift is told with whose it was', () => {
  const game = new Game(
    scenario({ factions: ['guild', 'emperor', 'fremen'], phase: 'movement', alliances: [['guild', 'emperor']] }),
  );
  const outcome = game.apply('emperor', { type: 'gift', amount: 6 });
  expect(outcome.ok && outcome.events.map(describeEvent)).toContain("Emperor's gift to its ally came to 6 spice.");
});

test('ECAZ-4: a fee that is still pending is stored under its own purpose', () => {
  const pending = new Set<string>();
  const trace = (id: string) => {
    if (id === 'payment/make') pending.add(declaredNow(game.state.table, 'payment')!.purpose);
  };
  const game = new Game(scenario({ factions: ['ecaz', 'guild'], phase: 'revival' }), { trace });
  game.apply('ecaz', randomAction(game.view('ecaz'), randomStream('place'), 'place-ambassador'));
  expect([...pending]).toEqual(['ambassador']);
});
