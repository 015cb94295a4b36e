// Seats any bot at a server's table, through the public API alone (docs/bots-at-the-table.md).
//
//   ARRAKIS_TOKEN=bot.… node examples/connect.mjs "INVITATION" "exec:python3 examples/wanderer.py"
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { WebSocket } from 'ws';

// The package has one name once it is installed, and another in a checkout.
const { openBot } = await import('arrakis/sim').catch(() => import('@arrakis/sim'));

const USAGE = 'Usage: ARRAKIS_TOKEN=TOKEN node connect.mjs INVITATION BOT [--name NAME] [--faction FACTION]';
const RECONNECT_MS = 2_000;
/** The server pings twice in this time. */
const SILENCE_MS = 75_000;

/** Takes a seat, unless the bot has one from an earlier run. */
async function sitDown(api, token, { name, faction }) {
  const headers = { authorization: `Bearer ${token}`, 'content-type': 'application/json' };
  const call = async (path, body) => {
    const response = await fetch(api + path, { method: body ? 'POST' : 'GET', headers, body: JSON.stringify(body) });
    return response.json();
  };
  if ((await call('/state')).you) return;
  const room = await call('');
  if (room.error) throw new Error(room.error.message);
  const free = room.seats.find((seat) => (room.status === 'lobby' ? !seat.member : seat.offer?.to === null));
  if (!free) throw new Error('No seat is open.');
  const { error } = await call('/members', { name, faction: faction ?? free.faction });
  if (error) throw new Error(error.message);
}

function applyUpdate(state, { room, you, play, patch }) {
  const next = { room: room ?? state.room, you: you ?? state.you, play: play ?? state.play };
  if (!patch) return next;
  const { view } = next.play;
  const table = { ...view.table, ...patch.view?.table };
  return { ...next, play: { ...next.play, ...patch, view: { ...view, ...patch.view, table } } };
}

/** Tells one go from the next. A chance to act out of turn comes once a phase, and whenever the options change. */
function goOf({ room, you, play }) {
  const prompt = play?.view.prompt;
  const isHeld = room.seats.some(({ member, botPlaying }) => member === you.member && !botPlaying);
  if (!prompt || !isHeld || room.pause?.since || room.undoVote) return null;
  return prompt.required ? play.promptId : [play.view.table.turn, play.view.table.phase, ...prompt.optional].join();
}

/** Plays for as long as one socket lasts. Resolves to the game's result, or to null if the socket is lost first. */
function play(api, token, bot, standIn) {
  const socket = new WebSocket(`${api.replace(/^http/, 'ws')}/socket`);
  const replies = new Map();
  const send = (command) =>
    new Promise((resolve) => {
      if (socket.readyState !== socket.OPEN) return resolve(null);
      const id = randomUUID();
      replies.set(id, resolve);
      socket.send(JSON.stringify({ type: 'request', id, command }));
    });
  let state = {};
  let answered = null;

  async function takeGo() {
    const { room, you } = state;
    const me = room.members.find(({ id }) => id === you.member);
    if (room.status === 'lobby') return me.seat && !me.ready && send({ type: 'ready', ready: true });
    if (room.undoVote?.waitingFor.includes(you.seat)) return send({ type: 'vote-undo', agree: true });
    const go = goOf(state);
    if (go === answered) return;
    answered = go;
    if (go === null) return;
    const { view, promptId, seen } = state.play;
    const action = await bot.answer(view).catch((error) => {
      console.error(`${error.message} The medium bot stands in.`);
      return standIn.answer(view);
    });
    const reply = action && (await send({ type: 'act', promptId, seen, action }));
    if (!reply || reply.ok) return;
    console.error(`Refused: ${reply.error.message}`);
    // The game may have moved on while the bot was thinking.
    if (view.prompt.required) answered = null;
    await sleep(RECONNECT_MS);
  }

  return new Promise((resolve, reject) => {
    const silence = setTimeout(() => socket.terminate(), SILENCE_MS);
    let busy = Promise.resolve();
    socket.on('open', () => socket.send(JSON.stringify({ type: 'hello', protocol: 1, secret: token })));
    socket.on('ping', () => silence.refresh());
    socket.on('error', (error) => console.error(error.message));
    socket.on('close', () => {
      clearTimeout(silence);
      for (const settle of replies.values()) settle(null);
      // The bot answers one question at a time, so the next socket waits for it.
      void busy.then(() => resolve(state.play?.view.table.result ?? null));
    });
    socket.on('message', (data) => {
      const frame = JSON.parse(data);
      if (frame.type === 'error' && frame.fatal) return reject(new Error(frame.error.message));
      if (frame.type === 'update') state = applyUpdate(state, frame);
      if (frame.type === 'reply') {
        replies.get(frame.id)(frame.reply);
        replies.delete(frame.id);
      }
      if (state.room?.status === 'finished') socket.close();
      else if (state.room) busy = busy.then(takeGo).catch(reject);
    });
  });
}

let bot;
try {
  const options = { name: { type: 'string', default: 'Bot' }, faction: { type: 'string' } };
  const { values, positionals } = parseArgs({ options, allowPositionals: true });
  const [, site, room] = /^(https?:\/\/[^/]+)\/#\/room\/(\w+)/.exec(positionals[0]) ?? [];
  const token = process.env.ARRAKIS_TOKEN?.trim();
  if (!room || positionals.length !== 2 || !token) throw new Error(USAGE);
  const api = `${site}/api/rooms/${room}`;

  bot = await openBot(positionals[1]);
  const standIn = await openBot('medium');
  await sitDown(api, token, values);
  let result;
  while (!(result = await play(api, token, bot, standIn))) await sleep(RECONNECT_MS);
  console.log(`The game is over. Won by: ${result.winners.join(', ')}`);
} catch (error) {
  console.error(error.cause ? `${error.message}: ${error.cause.message}` : error.message);
  process.exitCode = 1;
}
bot?.close();
process.exit();
