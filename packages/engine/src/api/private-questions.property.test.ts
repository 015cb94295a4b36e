import { expect, test } from 'vitest';
import { FACTION_IDS, type FactionId } from '../data/factions.js';
import { MODULE_IDS } from '../data/modules.js';
import type { Action, GameEvent } from '../kernel/context.js';
import { pick, randomStream, type Random } from '../kernel/random.js';
import { cloneState } from '../state/clone.js';
import { without } from '../state/lists.js';
import type { GameState } from '../state/state.js';
import { decisionAt, withOtherSecrets } from '../testing/positions.js';
import { everyQuestion, PRIVATE_QUESTIONS, privatePositions } from '../testing/private-questions.js';
import { expectSameText } from '../testing/same.js';
import { play } from '../testing/table.js';
import { view } from './functions.js';
import { Game } from './game.js';
import { firstAction, randomAction } from './playing.js';
import { load, save } from './save.js';
import { machineFor } from './start.js';

type Turn = [FactionId, Action];
const PASS = { type: 'pass' };

/** A game, and how it got here from where the comparison began. */
interface Line {
  game: Game;
  turns: Turn[];
  events: GameEvent[];
}

const lineFrom = (state: GameState): Line => ({ game: new Game(cloneState(state)), turns: [], events: [] });

function after({ game, turns, events }: Line, turn: Turn): Line | null {
  const next = game.clone();
  const applied = next.apply(...turn);
  return applied.ok ? { game: next, turns: [...turns, turn], events: [...events, ...applied.events] } : null;
}

const eventsFor = ({ events }: Line, seat: FactionId) =>
  JSON.stringify(events.filter(({ audience }) => audience === 'all' || audience.includes(seat)));
const viewFor = ({ game }: Line, seat: FactionId) => JSON.stringify(game.view(seat));
const sampleFor = ({ game }: Line, seat: FactionId) => save(game.sampleWorld(seat, 'world').state);

function refusalsFor({ game }: Line, seat: FactionId, actions: Action[]): string {
  const outcomes = actions.map((action) => game.clone().apply(seat, action));
  return JSON.stringify(outcomes.map((applied) => applied.ok || applied.error));
}

/** One of each type of answer that the seats asked have. */
function answers({ game }: Line, random: Random): Turn[] {
  return game.asked.flatMap((seat) => {
    const { actions, optional } = game.view(seat).prompt!;
    return without(actions, optional).map((type): Turn => [seat, randomAction(game.view(seat), random, type)!]);
  });
}

/** The line itself, and every way on from it for as long as the game asks in private. */
function secretChoices(line: Line, random: Random, depth = 3): Line[] {
  if (depth === 0 || !line.game.askingInPrivate) return [line];
  return [line, ...answers(line, random).flatMap((turn) => secretChoices(after(line, turn)!, random, depth - 1))];
}

/** Optional actions that put a question of their own on top of the one being asked. */
function interruptions(line: Line, random: Random): Turn[] {
  const { game } = line;
  const buries = (turn: Turn) => after(line, turn)!.game.state.hidden.stack.length > game.state.hidden.stack.length;
  return game
    .prompts()
    .flatMap(({ seat, optional }) => optional.map((type) => [seat, type] as const))
    .filter(([, type]) => type !== 'offer-deal')
    .map(([seat, type]): Turn => [seat, randomAction(game.view(seat), random, type)!])
    .filter(buries);
}

/** Everybody passes in private, as far as the next public question. */
function passedOn(line: Line): Line {
  const [seat] = line.game.asked;
  if (!seat || !line.game.askingInPrivate) return line;
  return passedOn(after(line, [seat, PASS]) ?? after(line, [seat, firstAction(line.game.view(seat))!])!);
}

test('the positions have every private decision and window, every faction and every module', () => {
  const configs = privatePositions().map(({ table }) => table.config);
  expect(new Set(privatePositions().map(decisionAt))).toEqual(new Set(PRIVATE_QUESTIONS));
  expect(new Set(configs.flatMap(({ factions }) => factions))).toEqual(new Set(FACTION_IDS));
  expect(new Set(configs.flatMap(({ modules }) => modules))).toEqual(new Set(MODULE_IDS));
});

test('INFO-8 whichever way a secret choice goes, a seat that sees no difference has the same samples and refusals', () => {
  const compared = { waiting: 0, interrupted: 0 };
  for (const state of privatePositions()) {
    const random = randomStream(decisionAt(state));
    const start = lineFrom(state);
    const choices = secretChoices(start, random);
    const buried = interruptions(start, random).flatMap((turn) => choices.flatMap((line) => after(line, turn) ?? []));
    const tried = answers(start, random).map(([, action]) => action);
    for (const seat of state.table.order) {
      const alike = new Map<string, Line>();
      for (const line of [...choices, ...buried].filter(({ game }) => !game.result)) {
        const own = JSON.stringify(line.turns.filter(([actor]) => actor === seat));
        const sight = own + eventsFor(line, seat) + viewFor(line, seat);
        const twin = alike.get(sight);
        alike.set(sight, twin ?? line);
        if (!twin) continue;
        const where = `${seat} at ${decisionAt(state)} after ${JSON.stringify([twin.turns, line.turns])}`;
        expectSameText(sampleFor(line, seat), sampleFor(twin, seat), where);
        expectSameText(refusalsFor(line, seat, tried), refusalsFor(twin, seat, tried), where);
        compared[buried.includes(line) ? 'interrupted' : 'waiting']++;
      }
    }
  }
  expect(Math.min(compared.waiting, compared.interrupted)).toBeGreaterThan(20);
});

test('INFO-8 the others have the same view, events and samples whether a seat passes in private or is not asked', () => {
  for (const state of privatePositions()) {
    const start = lineFrom(state);
    // Whoever can cover a bid must, and cannot pass.
    if (!after(start, [start.game.asked[0]!, PASS])) continue;
    const machine = machineFor(cloneState(state));
    machine.hidden.stack.pop();
    machine.advance();
    const passed = passedOn(start);
    const skipped = passedOn({ game: new Game(machine.state), turns: [], events: machine.takeEvents() });
    for (const seat of without(state.table.order, start.game.asked)) {
      for (const seen of passed.game.result ? [eventsFor, viewFor] : [eventsFor, viewFor, sampleFor])
        expectSameText(seen(passed, seat), seen(skipped, seat), `${seat} at ${decisionAt(state)}`);
    }
  }
});

test("INFO-8 at every private question, the others' secrets change no view, sample or refusal, and the sample is sound", () => {
  for (const state of privatePositions()) {
    const random = randomStream(decisionAt(state));
    const line = lineFrom(state);
    const tried = answers(line, random).map(([, action]) => action);
    for (const seat of new Set([line.game.asked[0]!, pick(random, without(state.table.order, line.game.asked))])) {
      const where = `${seat} at ${decisionAt(state)}`;
      const twin = lineFrom(withOtherSecrets(state, seat, random));
      // A window comes to this seat sooner if those before it have lost their cards.
      if (twin.game.asked.includes(seat) !== line.game.asked.includes(seat)) continue;
      expectSameText(viewFor(twin, seat), viewFor(line, seat), where);
      expectSameText(sampleFor(twin, seat), sampleFor(line, seat), where);
      expectSameText(refusalsFor(twin, seat, tried), refusalsFor(line, seat, tried), where);
      expect(load(sampleFor(line, seat)).error, where).toBeUndefined();
    }
  }
});

test('INFO-8 a game and a world sampled from it look the same to the seat for as long as it is told the same', () => {
  let compared = 0;
  for (const state of everyQuestion()) {
    const random = randomStream(decisionAt(state));
    let real = lineFrom(state);
    const seat = real.game.asked[0]!;
    let world = lineFrom(real.game.sampleWorld(seat, 'twin').state);
    for (let turns = 0; turns < 3 && world.game.asked.length === 1 && real.game.asked.length === 1; turns++) {
      const actor = real.game.asked[0]!;
      const seen = real.game.view(actor);
      const action = actor === seat ? randomAction(seen, random)! : PASS;
      const next = [real, world].flatMap((line) => after(line, [actor, action]) ?? []).map(passedOn);
      if (next.length < 2 || eventsFor(next[0], seat) !== eventsFor(next[1], seat) || next[0].game.result) break;
      [real, world] = next;
      const where = `${seat} from ${decisionAt(state)} after ${JSON.stringify(real.turns)}`;
      const onTable = ({ game }: Line) => JSON.stringify(view(game.state, 'spectator'));
      expectSameText(onTable(world), onTable(real), where);
      if (viewFor(world, seat) !== viewFor(real, seat)) break;
      expectSameText(sampleFor(world, seat), sampleFor(real, seat), where);
      compared++;
    }
  }
  expect(compared).toBeGreaterThan(200);
});

test.each([
  ['unasked', []],
  ['asked in a Karama window', [{ type: 'gift', amount: 1 }]],
])("CHOAM-43 INFO-8 a third seat's samples do not show that a trade was offered: %s", (_, interruption) => {
  const samples = [[], [{ type: 'offer-trade', card: 'lasgun' }]].map((offer) => {
    const game = play({
      factions: ['choam', 'emperor', 'guild'],
      phase: 'collection',
      alliances: [['choam', 'emperor']],
      hands: { choam: ['lasgun'], emperor: ['shield'], guild: ['karama'] },
    }).until('choam-sales/end-of-phase');
    for (const action of offer) game.act('choam', action);
    for (const action of interruption) game.act('emperor', action);
    expect(game.asked.includes('guild')).toBe(interruption.length > 0);
    return new Game(game.state).sampleWorld('guild', 'world').state;
  });
  expect(samples[1]).toEqual(samples[0]);
});

test('RCARD-9 SKILL-7 INFO-8 whether Juice of Sapho came before the order of hiding was fixed is on the table', () => {
  const game = play({
    factions: ['richese', 'guild', 'emperor'],
    modules: ['leader-skills'],
    phase: 'battle',
    forces: { richese: { 'funeral-plain': 3 }, guild: { 'funeral-plain': 3 } },
    hands: { richese: ['residual-poison'], guild: ['juice-of-sapho'], emperor: ['semuta-drug'] },
    pieces: { skills: { warmaster: 'talis-balt', diplomat: 'esmar-tuek' } },
  }).until('residual-poison/window');
  const waiting = lineFrom(game.state);
  const lines = [waiting, after(waiting, ['richese', PASS])!].map((line) =>
    after(line, ['guild', { type: 'juice-of-sapho', effect: 'aggressor' }])!,
  );
  expect(lines.map((line) => passedOn(line).game.asked)).toEqual([['guild'], ['richese']]);
  for (const seat of ['guild', 'emperor'] as const) expect(viewFor(lines[0], seat)).not.toBe(viewFor(lines[1], seat));
});
