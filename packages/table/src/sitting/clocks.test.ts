import { expect, test } from 'vitest';
import { DAY, Gathering, HOUR } from '../testing/gathering.js';
import { PASS } from '../testing/positions.js';
import { dueSeats } from './due.js';

const atTheDials = (hands = {}) =>
  new Gathering({ factions: ['atreides', 'emperor', 'harkonnen'], dialers: ['atreides', 'emperor'], hands });
const WITH_CARDS = { harkonnen: ['weather-control'], atreides: ['shield'] };

const deadlines = ({ position, company }: Gathering) =>
  Object.fromEntries(dueSeats(position, company).map(({ seat, until }) => [seat, until]));

test('a decision has its own time and then the bank, which only the time beyond that is taken from', () => {
  const people = atTheDials();
  expect(deadlines(people)).toEqual({ atreides: 4 * DAY, emperor: 4 * DAY });
  people.wait(23 * HOUR);
  people.act('atreides');
  people.wait(DAY + HOUR);
  people.act('emperor');
  expect([people.play('atreides').bankMs, people.play('emperor').bankMs]).toEqual([3 * DAY, 2 * DAY]);
  while (!people.asked.emperor) people.act(Object.keys(people.asked)[0] as 'atreides', PASS);
  expect(deadlines(people)).toEqual({ emperor: people.now + 3 * DAY });
});

test('a key moment waits a day for all who could play, spends no bank, and then passes for them', () => {
  const people = atTheDials(WITH_CARDS);
  people.act('atreides');
  people.wait(2 * DAY);
  people.act('emperor');
  expect(deadlines(people)).toEqual({ atreides: 3 * DAY, harkonnen: 3 * DAY });
  people.act('atreides', PASS);
  people.wait(DAY - 1);
  expect(people.asked).toEqual({ harkonnen: 'weather-control/window' });
  people.wait(1);
  expect(people.history.map(({ act }) => act)).toContainEqual(
    expect.objectContaining({ seat: 'harkonnen', by: 'time-limit' }),
  );
  expect([people.play('harkonnen').bankMs, people.play('emperor').bankMs]).toEqual([3 * DAY, 2 * DAY]);
});

test.each([
  ['a decision', (_: Gathering) => undefined],
  ['a key moment', (people: Gathering) => [people.act('atreides'), people.act('emperor')]],
])('a pause at %s refuses actions, and gives back the time that was left', (_, reach) => {
  const people = atTheDials(WITH_CARDS);
  reach(people);
  const before = deadlines(people);
  people.wait(HOUR);
  people.change((sitting) => sitting.pause());
  people.wait(30 * DAY);
  expect(deadlines(people)).toEqual({});
  expect(() => people.act('atreides')).toThrow(expect.objectContaining({ code: 'paused' }));
  people.change((sitting) => sitting.resume());
  expect(deadlines(people)).toEqual(
    Object.fromEntries(Object.entries(before).map(([seat, until]) => [seat, until! + 30 * DAY])),
  );
  people.act('atreides');
  expect(people.play('atreides').bankMs).toBe(3 * DAY);
});

test('a seat has read all that it was shown when it last acted, and never more', () => {
  const people = atTheDials();
  people.act('atreides');
  people.act('emperor');
  const { seen, read } = people.play('atreides');
  expect(seen).toBeGreaterThan(read!);
  people.change((sitting) => sitting.markRead('atreides', seen + 100));
  expect(people.play('atreides').read).toBe(seen);
});

test('taking a seat back gives no more time unless it had run out, and taking one over does', () => {
  const people = atTheDials();
  people.wait(2 * DAY);
  people.change((sitting) => sitting.tookBack('atreides'));
  people.change((sitting) => sitting.tookBack('emperor', true));
  expect(deadlines(people)).toEqual({ atreides: 4 * DAY, emperor: 5 * DAY });
  people.wait(2 * DAY);
  people.change((sitting) => sitting.tookBack('atreides'));
  expect(deadlines(people).atreides).toBe(5 * DAY);
});

test('the last person playing has no deadline, and the whole time once another comes back', () => {
  const people = atTheDials();
  people.act('emperor');
  const { emperor, harkonnen } = people.company.chairs;
  emperor!.botPlaying = harkonnen!.botPlaying = true;
  people.wait(10 * DAY);
  expect(deadlines(people)).toEqual({ atreides: null });
  harkonnen!.botPlaying = false;
  people.change((sitting) => sitting.tookBack('harkonnen'));
  expect(deadlines(people)).toEqual({ atreides: 14 * DAY });
});
