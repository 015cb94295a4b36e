// Runs a solo game off the page's thread, so that the page stays responsive however long a bot thinks.
import '../strictPolicy';
import { messageOf } from '../table';
import type { FromWorker, ToWorker } from './messages';
import { loadSave, storeSave } from './saves';
import { SoloGame } from './SoloGame';

let game: SoloGame | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;
let queue = Promise.resolve();
/** Bots go on once their pause is over and the page has drawn all it was sent. Faster, they would bury its clicks. */
const gate = { paused: true, undrawn: 0 };

const post = (message: FromWorker): void => postMessage(message);

function fail(message: string): void {
  post({ type: 'failed', message });
  close();
}

/** One job at a time, since storing is asynchronous. */
function enqueue(job: () => Promise<void>): void {
  queue = queue.then(job).catch((error: unknown) => fail(messageOf(error)));
}

/** Stores before it shows, so that a refresh never takes back what the player has seen. */
async function show(solo: SoloGame): Promise<void> {
  while (solo.isHidden) solo.advance();
  const saved = solo.toSave();
  await storeSave(saved);
  const update = solo.update();
  post(update);
  gate.undrawn++;
  gate.paused = true;
  // An auction is many small steps.
  const pause = saved.paceMs * (update.play?.view.table.auction ? 0.45 : 1);
  clearTimeout(timer);
  timer = setTimeout(() => {
    gate.paused = false;
    enqueue(() => proceed(solo));
  }, pause);
}

async function proceed(solo: SoloGame): Promise<void> {
  if (!gate.paused && gate.undrawn === 0 && solo.advance()) await show(solo);
}

/** Two tabs on one save would overwrite each other's moves, so the newer tab takes the game over. */
function claim(id: string): void {
  if (!('locks' in navigator)) return;
  navigator.locks
    .request(`arrakis-solo-${id}`, { steal: true }, () => new Promise<never>(() => undefined))
    .catch(() => fail('This game is now open in another tab.'));
}

async function receive(message: ToWorker): Promise<void> {
  if (message.type === 'open') {
    claim(message.id);
    game = new SoloGame(await loadSave(message.id));
    await show(game);
  } else if (game && message.type === 'drawn') {
    gate.undrawn--;
    await proceed(game);
  } else if (game && message.type === 'replay') {
    post({ type: 'answer', id: message.id, answer: JSON.stringify(game.replay()) });
  } else if (game && message.type === 'command') {
    const answer = game.handle(message.command);
    if (answer.ok && !answer.hint) await show(game);
    post({ type: 'answer', id: message.id, answer });
  }
}

addEventListener('message', ({ data }: MessageEvent<ToWorker>) => enqueue(() => receive(data)));
