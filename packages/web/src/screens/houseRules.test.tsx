import { Game, HOUSE_RULE_IDS, HOUSE_RULE_SETS, HOUSE_RULES, scenario } from '@arrakis/engine';
import { cleanup, fireEvent, render, screen } from '@testing-library/react';
import { afterEach, expect, test, vi } from 'vitest';
import { RULES } from '../help/rulebook';
import { searchRules } from '../help/search';
import { ME } from '../sources/localRoom';
import { createSave } from '../sources/solo/saves';
import { TableScreen } from '../table/TableScreen';
import { FEYD, TestRoom } from '../testing/rooms';
import { click, TestTable } from '../testing/tables';
import { Lobby } from './Lobby';
import SoloSetup from './SoloSetup';

vi.mock('../sources/solo/saves', () => ({ createSave: vi.fn(async () => 'game') }));
afterEach(cleanup);

const button = (name: string | RegExp) => screen.getByRole('button', { name });
const choose = (label: string | RegExp, value: string) =>
  fireEvent.change(screen.getByLabelText(label), { target: { value } });

async function started() {
  await click(button(/^Start as/));
  return vi.mocked(createSave).mock.lastCall![0];
}

function lobby(settings: object, more: object = {}) {
  const table = new TestRoom();
  const room = table.state.room!;
  render(
    <Lobby
      table={table}
      room={{ ...room, ...more, settings: { ...room.settings, ...settings } }}
      you={table.state.you!}
    />,
  );
  return table;
}

test('a set brings its rules and modules to a solo game, and Basic drops what is Advanced', async () => {
  render(<SoloSetup />);
  choose('House set', 'tournament');
  const { rules, modules, houseRules } = HOUSE_RULE_SETS.tournament;
  expect((await started()).config).toMatchObject({ rules, modules, houseRules });
  choose('House set', 'revised');
  fireEvent.change(screen.getByRole('combobox', { name: 'Rules' }), { target: { value: 'basic' } });
  await click(button('Choose one by one'));
  await click(screen.getByLabelText(/^No bribes/));
  expect((await started()).config).toMatchObject({ rules: 'basic', houseRules: ['storm-deck', 'no-bribes'] });
});

test('HOUSE-4 a solo game is dealt from the pool before it can start', async () => {
  render(<SoloSetup />);
  await click(button('Choose one by one'));
  await click(screen.getByLabelText(/^Faction draw/));
  expect(screen.queryByRole('button', { name: /^Start as/ })).toBeNull();
  for (const name of ['Atreides', 'Bene Gesserit', 'Emperor', 'Fremen', 'Guild', 'Harkonnen'])
    await click(screen.getByText(name).closest('button')!);
  await click(button('Deal the factions'));
  const { config, seat } = await started();
  expect(config.factions.toSorted()).toEqual(['choam', 'ecaz', 'ixians', 'moritani', 'richese', 'tleilaxu']);
  expect([seat, 'pool' in config]).toEqual([config.factions[0], false]);
});

test('HOUSE-4 a lobby has seats without factions until the deal, and then swaps', async () => {
  const waiting = lobby({ houseRules: ['faction-draw'] });
  expect(screen.getByText('Seat 2')).toBeDefined();
  await click(button('Deal the factions'));
  expect(waiting.sent).toEqual([{ type: 'deal-factions' }]);
  cleanup();

  const dealt = lobby(
    { houseRules: ['faction-draw'] },
    { draw: { swaps: [{ by: FEYD.id, faction: 'atreides', waitingFor: [ME] }] } },
  );
  await click(button('Agree'));
  choose('Ask to swap for', 'ecaz');
  expect(dealt.sent).toEqual([
    { type: 'answer-swap', member: FEYD.id, faction: 'atreides', agree: true },
    { type: 'offer-swap', faction: 'ecaz' },
  ]);
});

test('a guest reads the house rules, and cannot change them', () => {
  lobby({ houseRules: ['storm-deck'] }, { host: FEYD.id });
  expect(screen.getByLabelText('In play at this table').textContent).toContain('Storm deck');
  expect(screen.getByLabelText('House set')).toHaveProperty('disabled', true);
  expect(screen.queryByText('Choose one by one')).toBeNull();
});

test('the table shows its house rules and the count of worms', () => {
  const state = scenario({
    factions: ['atreides', 'guild'],
    houseRules: ['shield-wall-stronghold'],
    pieces: { wormCount: 3 },
  });
  render(<TableScreen table={new TestTable(new Game(state), 'atreides')} />);
  expect(screen.getByText('1 house rule in play').parentElement!.textContent).toContain('HOUSE-1');
  expect(button(/Worm count: 3 of 4/)).toBeDefined();
});

test('the rulebook has each house rule under its name, and sets it beside a rule that it changes', () => {
  for (const id of HOUSE_RULE_IDS)
    expect(RULES.get(HOUSE_RULES[id].rule)!.markdown).toContain(`**${HOUSE_RULES[id].name}**`);
  const found = (houseRules) =>
    searchRules('STORM-4', { rules: 'basic', factions: [], modules: [], houseRules }).map(({ id }) => id);
  expect([found(['storm-deck', 'no-bribes']), found([])]).toEqual([['STORM-4', 'HOUSE-14'], ['STORM-4']]);
});
