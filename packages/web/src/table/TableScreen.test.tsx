import { firstAction, Game, scenario, view } from '@arrakis/engine';
import { cleanup, fireEvent, screen } from '@testing-library/react';
import { afterEach, describe, expect, test } from 'vitest';
import { button, onMap, panel, quote, type } from '../testing/looking';
import { click, sitAt } from '../testing/tables';
import { hiddenNoField, pieceName, tokensOf } from './pieces';

afterEach(cleanup);

describe('bidding', () => {
  test('the quote parts the ally’s share from one’s own, and the bank’s from the Emperor’s', async () => {
    const table = sitAt('guild', {
      factions: ['guild', 'fremen', 'emperor'],
      phase: 'bidding',
      alliances: [['guild', 'fremen']],
      spice: { guild: 5, fremen: 9 },
    });
    table.play('fremen', { type: 'allowance', amount: 4 });
    type('Amount', 7);
    expect(quote()).toEqual([
      'If you win: 7 spice',
      'You pay: 5',
      'Your ally, Fremen, pays: 2',
      'To Emperor: 7',
      'Left behind your shield: 0',
    ]);
    await click(button('Bid 7'));
    expect(table.game.state.table.auction!.top).toEqual({ seat: 'guild', amount: 7 });
  });

  test('a bid that Karama backs says so before it is made, and again when it is paid', async () => {
    const table = sitAt('guild', { factions: ['guild', 'fremen'], phase: 'bidding', hands: { guild: ['karama'] } });
    table.passUntil('bidding/bid');
    type('Amount', 30);
    expect(panel()).toContain('your Karama backs the bid');
    await click(button('Bid 30'));
    table.play('fremen', { type: 'pass' });
    expect(screen.getByRole('region', { name: 'Notices' }).textContent).toContain('The Karama pays for the card');
  });
});

describe('shipment and movement', () => {
  test('legal destinations light up, and a click on another says why not', async () => {
    sitAt('emperor', {
      factions: ['emperor', 'harkonnen', 'atreides'],
      phase: 'movement',
      forces: { harkonnen: { carthag: 1 }, atreides: { carthag: 1 } },
    });
    expect(['arrakeen:10', 'carthag:11', 'meridian:1'].map((id) => onMap(id).getAttribute('class'))).toEqual([
      'legal',
      'barred',
      'barred',
    ]);
    await click(onMap('meridian:1'));
    expect(panel()).toMatch(/Meridian.*storm/);
    await click(onMap('arrakeen:10'));
    type('Forces', 4);
    expect(quote()).toEqual(['Price: 4 spice', 'You pay: 4', 'To the bank: 4', 'Left behind your shield: 6']);
  });

  test('selecting a foreign Homeworld makes the shipment an invasion', async () => {
    const table = sitAt('atreides', { factions: ['atreides', 'guild'], modules: ['homeworlds'], phase: 'movement' });
    table.passUntil('shipment/ship');
    await click(screen.getByText('Junction', { selector: '.world-name' }));
    await click(button('Ship 1 force to Junction'));
    expect(table.game.state.table.forces).toContainEqual(
      expect.objectContaining({ faction: 'atreides', location: 'world:junction', count: 1 }),
    );
  });

  test('a change of destination keeps the number of forces, as far as it can be paid', async () => {
    sitAt('emperor', { factions: ['emperor', 'guild'], phase: 'movement' });
    await click(onMap('arrakeen:10'));
    type('Forces', 8);
    await click(onMap('polar-sink'));
    expect(button('Ship 5 forces to Polar Sink')).toBeDefined();
  });

  test('a move is two clicks on the map, and takes the whole group unless told otherwise', async () => {
    const table = sitAt('emperor', {
      factions: ['emperor', 'guild'],
      phase: 'movement',
      forces: { emperor: { arrakeen: 6, 'tueks-sietch': 2 } },
    });
    await click(button('Ship nothing'));
    await click(onMap('arrakeen:10'));
    await click(onMap('carthag:11'));
    await click(button('Move 6 forces to Carthag'));
    expect(table.game.state.table.forces).toContainEqual({
      faction: 'emperor',
      location: 'carthag:11',
      kind: 'regular',
      count: 6,
    });
  });
});

test('revival starts from the free forces, and quotes the rest', () => {
  sitAt('atreides', { factions: ['atreides', 'guild'], phase: 'revival', tanks: { atreides: 7 } });
  expect(button('Revive 2 forces')).toBeDefined();
  expect(quote()).toEqual(['Price: Free']);
  type('Forces', 3);
  expect(quote()).toContain('To the bank: 2');
});

test('turning the dial brings in the spice it needs, and the reveal shows how the battle went', async () => {
  const table = sitAt('guild', {
    rules: 'advanced',
    factions: ['guild', 'emperor'],
    phase: 'battle',
    forces: { guild: { carthag: 6 }, emperor: { carthag: 4 } },
    hands: { guild: ['crysknife'] },
  });
  table.passUntil('plan/plan');
  await click(button(/Staban Tuek/));
  await click(button('Crysknife'));
  type('Dial', 4);
  expect(quote()).toEqual([
    'Your total: 9 (4 if your leader dies)',
    'If you win, the dial costs: 6 forces',
    'If you lose, it costs: your 6 forces and Crysknife',
    'You pay, win or lose: 2 spice',
  ]);
  await click(button(/^Submit plan: dial [\d.]+, with \d spice$/));
  table.play('emperor', { type: 'plan', leader: 'hasimir-fenring', dial: 2 });

  const [won, lost] = [
    ...screen.getByRole('dialog', { name: 'Battle for Carthag' }).querySelectorAll('.reveal-side'),
  ].map((side) => side.textContent);
  expect(won).toMatch(/Guild wins.*Survives.*Dial, with 2 spice4Leader\+5Total9/);
  expect(lost).toMatch(/Hasimir FenringKilled.*Total2/);
});

test('a held traitor is explained as callable', async () => {
  sitAt('guild', { factions: ['guild', 'fremen'], phase: 'bidding', traitors: { guild: ['stilgar'] } });
  await click(screen.getByRole('button', { name: 'Stilgar' }));
  expect(screen.getByRole('dialog').textContent).toContain('you may call the traitor');
});

test('the tracker knows the card that the Atreides saw sold, and no other seat’s does', () => {
  for (const seat of ['atreides', 'fremen'] as const) {
    const table = sitAt(seat, {
      factions: ['guild', 'atreides', 'fremen'],
      phase: 'bidding',
      treacheryDeck: ['lasgun'],
    });
    table.play('guild', { type: 'bid', amount: 1 });
    for (const other of ['atreides', 'fremen'] as const) table.play(other, { type: 'pass' });
    fireEvent.mouseDown(screen.getByRole('tab', { name: 'Tracker' }));
    expect(screen.getByRole('tabpanel').querySelector('li')!.textContent).toContain(
      seat === 'atreides' ? 'Lasgun' : '1 unknown card',
    );
    cleanup();
  }
});

test.each(['ecaz', 'guild'] as const)(
  'Ecaz’s Loyalty card stands above the table for %s, explained as set aside',
  async (seat) => {
    sitAt(seat, {
      rules: 'advanced',
      factions: ['guild', 'ecaz'],
      phase: 'movement',
      pieces: { loyalty: 'sanya-ecaz' },
    });
    await click(screen.getByText('Ecaz Loyalty'));
    const { textContent } = screen.getByRole('dialog');
    expect(textContent).toMatch(/set aside.*not callable.*Sanya Ecaz can never be a traitor/);
    expect(textContent).not.toContain('may call');
  },
);

test('a hand that another faction’s power changes gives a notice', () => {
  const table = sitAt('guild', {
    rules: 'advanced',
    factions: ['harkonnen', 'guild'],
    phase: 'bidding',
    hands: { harkonnen: ['karama', 'kulon'], guild: ['lasgun'] },
  });
  table.play('harkonnen', firstAction(table.game.view('harkonnen'), 'swap-hands')!);
  table.play('harkonnen', { type: 'give-back', cards: ['kulon'] });
  expect(screen.getByLabelText('Notices').textContent).toMatch(/Lasgun.*Kulon/);
  expect(screen.getByLabelText('Your hand').textContent).toContain('Kulon');
});

test('an offer waits beside the decision, says why it cannot be met, and is accepted with one click', async () => {
  const table = sitAt('guild', { factions: ['guild', 'emperor'], phase: 'movement' });
  table.play('emperor', { type: 'offer-deal', to: 'guild', theyPay: 9, text: '<b>peace</b>' });
  expect(panel()).toContain('Guild pays 9 spice; "<b>peace</b>"');
  expect(panel()).toContain('costs 9 spice and you have 5');
  table.play('emperor', { type: 'offer-deal', to: 'guild', theyPay: 2 });
  // A click that was on its way to the offer before must not land on this one.
  expect(button('Accept')).toHaveProperty('disabled', true);
  await expect.poll(() => button('Accept'), { timeout: 30_000 }).toHaveProperty('disabled', false);
  await click(button('Accept'));
  expect(table.game.state.table.factions.emperor!.bribes).toBe(2);
});

test('face-down tokens show their faces only to those who know them', () => {
  const named = (seat: 'moritani' | 'richese') => {
    const { state } = new Game(
      scenario({
        factions: ['moritani', 'richese'],
        phase: 'movement',
        pieces: { terror: { robbery: 'carthag' }, noField: { value: 3, location: 'arrakeen:10' } },
      }),
    );
    const seen = view(state, seat);
    return [
      tokensOf(seen)
        .filter(({ location }) => location)
        .map(pieceName),
      hiddenNoField(seen),
    ];
  };
  expect(named('moritani')).toEqual([['Robbery'], undefined]);
  expect(named('richese')).toEqual([['Terror token'], 3]);
});

describe('confirming without a second look', () => {
  test('spends no card: the everyday answer is the one that stands open', async () => {
    const table = sitAt('choam', { factions: ['choam', 'guild'], phase: 'movement', hands: { choam: ['kulon'] } });
    table.passUntil('shipment/ship');
    expect(document.querySelector('form')!.dataset.action).toBe('ship');
    await click(button('Play Kulon'));
    expect(panel()).toContain('one territory further');
    expect(panel()).not.toContain('Does nothing');
  });

  test('keeps a winner’s weapon, and discards its Worthless card', async () => {
    const table = sitAt('emperor', {
      factions: ['emperor', 'guild'],
      phase: 'battle',
      forces: { emperor: { carthag: 5 }, guild: { carthag: 1 } },
      hands: { emperor: ['stunner', 'kulon'] },
    });
    table.passUntil('plan/plan');
    table.play('emperor', { type: 'plan', leader: 'caid', weapon: 'stunner', defense: 'kulon', dial: 2 });
    table.play('guild', { type: 'plan', leader: 'guild-rep', dial: 0 });
    table.passUntil('played-cards/keep');
    await click(screen.getByRole('button', { name: 'Continue' }));
    await click(button('Keep Stunner'));
    expect(table.game.state.secrets.emperor!.hand).toEqual(['stunner']);
  });
});

test('a Nexus card’s inspector marks the one mode that its holder has', async () => {
  sitAt('guild', {
    factions: ['guild', 'emperor'],
    modules: ['nexus-cards'],
    phase: 'movement',
    pieces: { nexusCards: { held: { guild: 'richese' } } },
  });
  await click(screen.getByText(/Richese Nexus card: /));
  expect(screen.getByRole('dialog').querySelector('.notice')!.textContent).toMatch(
    /^Secret Ally.*for the price of one/,
  );
});
