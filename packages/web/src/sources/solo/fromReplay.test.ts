import { gameAfter } from '@arrakis/bots/study';
import { view, type Replay } from '@arrakis/engine';
import { Recording } from '@arrakis/table/recording';
import { expect, test } from 'vitest';
import { gameAt, parseSave } from './format';
import { gameFromReplay } from './fromReplay';
import { newSave } from './saves';
import { SoloGame } from './SoloGame';

function played(): Replay {
  const factions = ['atreides', 'emperor', 'harkonnen'] as const;
  const config = { rules: 'advanced', factions, modules: [], turns: 2 } as const;
  const bots = { emperor: 'easy', harkonnen: 'medium' };
  return finished(new SoloGame(newSave({ config, seat: 'atreides', bots, paceMs: 0, seed: 'from here' }))).replay();
}

function finished(solo: SoloGame): SoloGame {
  solo.handle({ type: 'hand-over', bot: 'easy' });
  while (solo.advance());
  return solo;
}

const replay = played();
const step = replay.actions.findIndex(({ seat, action }) => seat === 'emperor' && action.type === 'ship');
const { game } = gameAfter(replay, step);
const takeOver = (afresh: boolean) => newSave(gameFromReplay({ replay, step, seat: 'emperor', afresh, bot: null }));

test('with the cards as they were, the game is the very same, and the bots keep their levels', () => {
  const { position, bots, turn } = takeOver(false);
  expect(gameAt(position).state).toEqual(game.state);
  expect({ bots, turn }).toEqual({ bots: { atreides: 'hard', harkonnen: 'medium' }, turn: game.state.table.turn });
});

test('dealt afresh, it looks the same to the seat, and keeps no secret of the old deal', () => {
  const { position, moves } = takeOver(true);
  const { state } = gameAt(position);
  expect(view(state, 'emperor')).toEqual(view(game.state, 'emperor'));
  expect(state.hidden.treachery).not.toEqual(game.state.hidden.treachery);
  expect(moves[0]!.events.every(({ audience }) => audience === 'all' || audience.includes('emperor'))).toBe(true);
});

test('the game is saved, undone, played to its end and watched like any other', () => {
  const solo = new SoloGame(parseSave(structuredClone(takeOver(true))));
  const { play, events } = solo.update();
  expect(play?.view.prompt?.decision).toBe('shipment/ship');
  expect(events?.items.map(({ type }) => type)).toContain('turn-began');
  expect(solo.handle({ type: 'act', promptId: play!.promptId, action: { type: 'pass' } })).toEqual({ ok: true });
  expect(solo.handle({ type: 'undo' })).toEqual({ ok: true });
  expect(solo.update().play?.view).toEqual(play?.view);
  const { recording, ...actions } = finished(solo).replay();
  for (const each of [actions, { ...actions, recording }])
    expect(new Recording(each).pictureAt(each.actions.length)?.table.result).toEqual(
      solo.update().play?.view.table.result,
    );
});

test('a game that is over cannot be played on', () => {
  expect(() =>
    gameFromReplay({ replay, step: replay.actions.length, seat: 'emperor', afresh: false, bot: 'easy' }),
  ).toThrow('The game is over here');
});
