// Runs a solo game off the page's thread, so that the page stays responsive however long a bot thinks.
import '../strictPolicy';
import { messageOf } from '../table';
import type { FromWorker, ToWorker } from './messages';
import { holdSave, OPEN_ELSEWHERE, type HeldSave } from './saves';
import { SoloGame } from './SoloGame';

let game: SoloGame | undefined;
let held: HeldSave;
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
  const saved = solo.toSave();
  await held.store(saved);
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

/** The tab that had the game can no longer store it. This tells it at once, rather than at its next move. */
function announce(id: string): void {
  const tabs = new BroadcastChannel(`arrakis-solo-${id}`);
  tabs.postMessage('opened');
  tabs.addEventListener('message', () => fail(OPEN_ELSEWHERE));
}

async function receive(message: ToWorker): Promise<void> {
  if (message.type === 'open') {
    held = await holdSave(message.id);
    announce(message.id);
    game = new SoloGame(held.save);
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
