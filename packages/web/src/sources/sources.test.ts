import { describeEvent, firstAction, RULES_VERSION } from '@arrakis/engine';
import { describe, expect, test, vi } from 'vitest';
import { parseRecording } from './recording';
import { ReplayTable } from './ReplayTable';
import firstFormat from './solo/fixtures/save-1.json?raw';
import secondFormat from './solo/fixtures/save-2.json?raw';
import { parseSave } from './solo/format';
import { newSave } from './solo/saves';
import { SoloGame } from './solo/SoloGame';

function solo() {
  const config = { rules: 'advanced', factions: ['atreides', 'harkonnen', 'guild'], modules: [], turns: 3 } as const;
  return new SoloGame(
    newSave({ config, seat: 'atreides', bots: { harkonnen: 'random', guild: 'random' }, paceMs: 0, seed: 'solo' }),
  );
}

function settle(game: SoloGame) {
  while (game.advance());
  return game.update().play!;
}

function answer(game: SoloGame) {
  const { view, promptId } = settle(game);
  expect(game.handle({ type: 'act', promptId, action: firstAction(view)! })).toEqual({ ok: true });
}

function finished() {
  const game = solo();
  game.handle({ type: 'hand-over', bot: 'random' });
  settle(game);
  return game;
}

describe('a solo game', () => {
  test('goes on from its save exactly where it was', () => {
    const game = solo();
    for (let count = 0; count < 8; count++) answer(game);
    const { view } = settle(game);
    expect(settle(new SoloGame(parseSave(structuredClone(game.toSave())))).view).toEqual(view);
  });

  test('saved in format 1, in mid-battle, opens whole and plays to its end', () => {
    const stored = JSON.parse(firstFormat);
    const game = new SoloGame(parseSave(stored));
    const { play, events, you, room } = game.update();
    expect(play!.view).toMatchObject({
      seat: 'ecaz',
      prompt: { decision: 'plan/plan' },
      table: { turn: 2, battle: { territory: 'sietch-tabr' } },
      secrets: { spice: 4, hand: ['shield-snooper', 'basilia-weapon'] },
    });
    // Playing it again also tells of the revivals, shipments and moves that were passed, which format 1 did not.
    const told = events!.items.filter(({ type }) => !/^(shipment|move|revival)-passed$/.test(type));
    expect(told.map(({ type }) => type)).toEqual(stored.events.map(({ type }: { type: string }) => type));
    expect(told.map(describeEvent).filter((sentence) => !sentence.includes('undefined'))).toHaveLength(253);
    expect(you!.orders.freeRevivals).toBe(true);
    expect(room!.seats).toContainEqual(expect.objectContaining({ faction: 'harkonnen', bot: 'medium' }));

    answer(game);
    game.handle({ type: 'hand-over', bot: 'easy' });
    expect(settle(game).view.table.result).not.toBeNull();
    expect(game.replay().actions.length).toBeGreaterThan(stored.actions.length);
  });

  test('saved in format 2 opens whole, goes back, and plays to its end', () => {
    const game = new SoloGame(parseSave(JSON.parse(secondFormat)));
    const { play, events } = game.update();
    expect(play!.view).toMatchObject({
      seat: 'fremen',
      prompt: { decision: 'shipment/ship' },
      table: { turn: 2 },
      secrets: { spice: 1, hand: ['shield', 'snooper'] },
    });
    expect(events!.items).toHaveLength(120);
    expect(game.handle({ type: 'undo' })).toEqual({ ok: true });
    game.handle({ type: 'hand-over', bot: 'easy' });
    expect(settle(game).view.table.result).not.toBeNull();
  });

  test('undoes each decision in turn, and what the bots did since', () => {
    const game = solo();
    const views = [];
    for (let count = 0; count < 6; count++) {
      views.push(settle(game).view);
      answer(game);
    }
    for (const view of views.toReversed()) {
      settle(game);
      expect(game.handle({ type: 'undo' })).toEqual({ ok: true });
      expect(settle(game).view).toEqual(view);
    }
    expect(game.handle({ type: 'undo' })).toMatchObject({ error: { code: 'nothing-to-undo' } });
  });

  test('refuses a second click on a decision that is over', () => {
    const game = solo();
    const { promptId } = settle(game);
    answer(game);
    const { view } = settle(game);
    expect(game.handle({ type: 'act', promptId, action: firstAction(view)! })).toMatchObject({
      error: { code: 'stale-prompt' },
    });
  });

  test('tells the player only the events meant for that seat', () => {
    const { items } = new SoloGame(finished().toSave()).update().events!;
    const secret = items.filter(({ audience }) => audience !== 'all');
    expect(secret.length).toBeGreaterThan(0);
    expect(secret.filter(({ audience }) => !audience.includes('atreides'))).toEqual([]);
  });

  test('says why a save cannot be opened', () => {
    const save = solo().toSave();
    expect(() => parseSave(undefined)).toThrow('no such game');
    expect(() => parseSave({ ...save, format: 3 })).toThrow(/format 3.*untouched/);
    expect(() => parseSave({ ...save, moves: 7 })).toThrow('damaged');
    expect(() => new SoloGame({ ...save, position: save.position.replace('"turn":', '"tern":') })).toThrow(
      /untouched.*turn/,
    );
  });

  test('begun under other rules goes on from where it stood, and goes back as far as that', () => {
    const game = solo();
    for (let count = 0; count < 8; count++) answer(game);
    const { view } = settle(game);
    const save = game.toSave();
    // As after a change of rules, the moves so far no longer replay.
    save.moves[1]!.act!.action = { type: 'fly' };
    const later = new SoloGame(parseSave({ ...save, match: { ...save.match, rulesVersion: RULES_VERSION + 1 } }));
    expect(settle(later)).toMatchObject({ view, canUndo: false });
    answer(later);
    expect(settle(later).canUndo).toBe(true);
    expect(later.handle({ type: 'undo' })).toEqual({ ok: true });
    expect(settle(later).view).toEqual(view);
    expect(later.handle({ type: 'undo' })).toMatchObject({ error: { code: 'rules-changed' } });
  });

  test('saved in format 1 can go back, and its chronicle goes back with it', () => {
    const game = new SoloGame(parseSave(JSON.parse(firstFormat)));
    const before = game.update().events!.items;
    expect(game.handle({ type: 'undo' })).toEqual({ ok: true });
    const after = game.update().events!.items;
    expect(after.length).toBeLessThan(before.length);
    expect(after).toEqual(before.slice(0, after.length));
  });

  test('goes back to the bid at which the player passed on the rest of the cards, and back from its end', () => {
    const game = solo();
    while (settle(game).view.prompt!.decision !== 'bidding/bid') answer(game);
    const { view } = settle(game);
    game.handle({ type: 'orders', orders: { bidCeiling: 0 } });
    settle(game);
    game.handle({ type: 'undo' });
    expect(settle(game).view).toEqual(view);

    answer(game);
    game.handle({ type: 'hand-over', bot: 'random' });
    expect(settle(game)).toMatchObject({ canUndo: true, view: { table: { result: expect.anything() } } });
    game.handle({ type: 'undo' });
    expect(settle(game).view).toEqual(view);
  });

  test('loses nothing when its actions no longer lead to its position', () => {
    const game = solo();
    for (let count = 0; count < 8; count++) answer(game);
    const save = game.toSave();
    save.moves[1]!.act!.action = { type: 'fly' };
    const damaged = new SoloGame(structuredClone(save));
    const opened = structuredClone(damaged.toSave());
    expect(damaged.handle({ type: 'undo' })).toMatchObject({ error: { code: 'damaged' } });
    expect(damaged.toSave()).toEqual(opened);
    expect(opened).toMatchObject({ position: save.position, moves: save.moves });
  });

  test('plays on when a bot fails, says so, and logs the failure', () => {
    const logged = vi.spyOn(console, 'error').mockImplementation(() => undefined);
    const game = new SoloGame({ ...solo().toSave(), standIn: 'retired' });
    expect(settle(game).view.table.result).not.toBeNull();
    expect(logged).toHaveBeenCalledWith(expect.stringContaining('A bot failed'), expect.any(Error));
    expect(game.update().chat!.items[0]).toMatchObject({
      channel: 'notice',
      text: 'failed, so the hard bot stood in for it.',
    });
    logged.mockRestore();
  });
});

describe('a replay', () => {
  const game = finished();
  const replay = game.replay();

  test('ends where its game ended, and has a standing for every turn', () => {
    const table = new ReplayTable(parseRecording(JSON.stringify(replay)));
    table.seek(table.recording.stops.length - 1);
    const { table: last } = game.update().play!.view;
    expect(table.state.play!.view.table).toEqual(last);
    expect(Object.keys(table.recording.standings)).toHaveLength(last.turn + 1);
  });

  test('keeps secrets from a seat or a spectator, and opens them on request', () => {
    const table = new ReplayTable(parseRecording(JSON.stringify(replay)));
    const seenAs = (eyes: ReplayTable['eyes']) => {
      table.seek(10, eyes);
      const { play, events } = table.state;
      return { opened: play!.view.shared.opened !== null, events };
    };
    const { opened, events } = seenAs('all');
    const meantFor = (seat: string) => events.filter(({ audience }) => audience === 'all' || audience.includes(seat));
    expect(opened).toBe(true);
    expect(seenAs('spectator')).toEqual({ opened: false, events: meantFor('nobody') });
    expect(seenAs('guild')).toEqual({ opened: false, events: meantFor('guild') });
    expect(meantFor('guild').length).toBeGreaterThan(meantFor('nobody').length);
    expect(events.length).toBeGreaterThan(meantFor('guild').length);
  });

  test('with an illegal action plays as far as it can, and says where it stops', () => {
    const actions = replay.actions.with(20, { seat: 'guild', action: { type: 'fly' } });
    const { fault, stops } = parseRecording(JSON.stringify({ ...replay, actions }));
    expect(fault).toContain('stops at action 21');
    expect(stops.at(-1)!.actions).toBeLessThanOrEqual(20);
  });

  test('of newer rules is shown from its recording, and refused without one', () => {
    const newer = { ...replay, rulesVersion: RULES_VERSION + 1 };
    expect(parseRecording(JSON.stringify(newer)).events).toEqual(parseRecording(JSON.stringify(replay)).events);
    expect(() => parseRecording(JSON.stringify({ ...newer, recording: undefined }))).toThrow(/newer/);
  });
});
