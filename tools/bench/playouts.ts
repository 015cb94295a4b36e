import type * as Bots from '@arrakis/bots';
import type * as Engine from '@arrakis/engine';
import type { Load } from './contender.js';

const GAMES = 6;
/** Not a multiple of six, so that the shipments are of every place in the turn's order. */
const EVERY_NTH_SHIPMENT = 7;

/** 0.1.0 has no `playOn`. This is the least that a search could do there: no offers, events or checks. */
function playPlainly(game: Engine.Game, bot: Bots.Bot, random: () => number, goesOn: () => boolean): void {
  for (let [seat] = game.asked; seat && goesOn(); [seat] = game.asked) {
    const asked = seat;
    const action = bot.decide(game.view(seat), { random, sampleWorld: () => game.sampleWorld(asked, `${random()}`) });
    if (!game.apply(seat, action).ok) throw new Error(`${JSON.stringify(action)} was refused`);
  }
}

function stream(): () => number {
  let state = 1;
  return () => (state = (state * 48271) % 0x7fffffff) / 0x7fffffff;
}

/** Saves of games of six `hard` bots, each at a shipment. */
function shipments({ Game, FACTION_IDS, save }: typeof Engine, { createBot }: typeof Bots): string[] {
  const saves: string[] = [];
  const random = stream();
  let seen = 0;
  for (let seed = 0; seed < GAMES; seed++) {
    const game = Game.create({ rules: 'advanced', factions: FACTION_IDS.slice(0, 6), modules: [] }, `bench/${seed}`);
    playPlainly(game, createBot('hard'), random, () => {
      const ships = game.asked.some((seat) => game.view(seat).prompt?.decision === 'shipment/ship');
      if (ships && seen++ % EVERY_NTH_SHIPMENT === 0) saves.push(save(game.state));
      return true;
    });
  }
  return saves;
}

/** Gives a function that samples a world at each shipment, plays it to the turn's end, and says how many there were. */
export async function playouts(load: Load, checkout: string, name: string, worldsFrom: string): Promise<() => number> {
  const engine = await load<typeof Engine>(checkout, 'engine');
  const bots = await load<Partial<typeof Bots> & Pick<typeof Bots, 'createBot'>>(checkout, 'bots');
  const games = shipments(await load(worldsFrom, 'engine'), await load(worldsFrom, 'bots')).map((text) => {
    const loaded = engine.load(text);
    if (!loaded.ok) throw new Error(loaded.error.message);
    return new engine.Game(loaded.state, { events: false });
  });
  const bot = bots.createBot(name);
  const random = stream();
  let played = 0;
  return () => {
    for (const game of games) {
      const seed = String(played++);
      const world = game.sampleWorld(game.asked[0] as Engine.FactionId, seed);
      const { turn } = world.state.table;
      if (bots.playOn) bots.playOn(world, name, { until: 'turn-end', offers: false, seed });
      else playPlainly(world, bot, random, () => world.state.table.turn === turn);
    }
    return games.length;
  };
}
