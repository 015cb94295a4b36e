import { pino } from 'pino';
import { expect, onTestFinished, test, vi } from 'vitest';
import { pollingPeers } from './polling-peers.js';

test('polls that fail are logged once, and what may have been missed is checked afterwards', async () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const [lines, listener, dataVersion] = [[] as string[], vi.fn(), vi.fn(() => 1)];
  const peers = pollingPeers(dataVersion, pino({}, { write: (line: string) => void lines.push(line) }));
  await peers.listen(listener);
  dataVersion.mockImplementation(() => {
    throw new Error('disk I/O error');
  });
  vi.advanceTimersByTime(1_000);
  expect([lines, listener.mock.calls]).toEqual([[expect.stringContaining('disk I/O error')], []]);
  dataVersion.mockImplementation(() => 1);
  vi.advanceTimersByTime(1_000);
  expect(listener.mock.calls).toEqual([[{ type: 'check-all' }]]);
  await peers.close();
});
