import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Eyes } from '@arrakis/table/recording';
import { act, cleanup, render, screen } from '@testing-library/react';
import { afterEach, expect, test, vi } from 'vitest';

// The page of a later release, whose engine can neither play this game nor word its events.
vi.resetModules();
vi.doMock('@arrakis/engine', async (original) => {
  const gone = () => {
    throw new Error('The old rules are gone');
  };
  return { ...(await original<object>()), RULES_VERSION: 1000, Game: gone, describeEvent: gone };
});
const { parseRecording } = await import('../sources/recording');
const { ReplayTable } = await import('../sources/ReplayTable');
const { ReplayView } = await import('./ReplayView');
// Test files share their modules, and the next one must not get these.
vi.doUnmock('@arrakis/engine');
vi.resetModules();

afterEach(cleanup);

const FIXTURE = join(import.meta.dirname, '../../../table/src/recording/fixtures/recording-1.json');
const recorded = () => parseRecording(readFileSync(FIXTURE, 'utf8'));

function watch(table: InstanceType<typeof ReplayTable>) {
  render(<ReplayView table={table} onEject={() => undefined} />);
  return (position: number, eyes?: Eyes) => act(() => table.seek(position, eyes));
}

test('a recording of format 1 is drawn under later rules, through any eyes, to its end', () => {
  const recording = recorded();
  const seek = watch(new ReplayTable(recording));
  const eyes = ['all', 'spectator', ...recording.replay.config.factions] as const;
  const last = recording.stops.length - 1;
  for (let position = 0; position < last; position += 43) {
    seek(position, eyes[position % eyes.length]);
    expect(document.querySelector('.table')?.getAttribute('data-turn')).toBe(`${recording.stops[position]!.turn}`);
  }
  seek(last, 'ecaz');
  expect(screen.getByText('Victory for Ecaz')).toBeTruthy();
  expect(document.querySelector('.chronicle')!.textContent).toContain('Ecaz won on turn 3');
  expect(screen.getByText(/shown as it was recorded/)).toBeTruthy();
});

test('the strongholds that were counted then are not counted again', () => {
  const recording = recorded();
  const last = recording.stops.length - 1;
  const picture = recording.pictureAt(recording.stops[last]!.actions)!;
  picture.standings.ecaz!.strongholds = 7;
  vi.spyOn(recording, 'pictureAt').mockReturnValue(picture);
  watch(new ReplayTable(recording))(last);
  expect(screen.getByText(/They held 7 strongholds/)).toBeTruthy();
});

test('a moment that the page cannot draw leaves the chronicle and the controls', () => {
  const logged = vi.spyOn(console, 'error').mockImplementation(() => undefined);
  const recording = recorded();
  const picture = recording.pictureAt(0)!;
  Reflect.deleteProperty(picture.table, 'forces');
  vi.spyOn(recording, 'pictureAt').mockReturnValue(picture);
  watch(new ReplayTable(recording))(5);
  expect(screen.getByText(/cannot draw that moment/)).toBeTruthy();
  expect(screen.getByRole('slider', { name: 'Position in the game' })).toBeTruthy();
  expect(document.querySelectorAll('.chronicle .entry').length).toBeGreaterThan(0);
  logged.mockRestore();
});
