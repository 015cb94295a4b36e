import { playOn } from '@arrakis/bots';
import { FACTION_IDS, Game, load, save, type FactionId } from '@arrakis/engine';

export interface StateFigures {
  saveKilobytes: number;
  /** CPU microseconds for one call. */
  structuredClone: number;
  clone: number;
  sampleWorld: number;
  save: number;
  load: number;
}

const POSITIONS = 8;
const MID_GAME_TURN = 4;
const CPU_SECONDS_EACH = 0.4;
/** The compiler's threads count as CPU time too, so they must have finished. */
const WARM_UP_PASSES = 5;

interface Position {
  game: Game;
  seat: FactionId;
  text: string;
}

/** Advanced games of six `medium` bots, stopped as the movement phase of a middle turn begins. */
function midGamePositions(): Position[] {
  const positions: Position[] = [];
  for (let seed = 0; positions.length < POSITIONS; seed++) {
    const game = Game.create({ rules: 'advanced', factions: FACTION_IDS.slice(0, 6), modules: [] }, `bench/${seed}`, {
      events: false,
    });
    const isMidGame = ({ state: { table } }: Game): boolean =>
      table.turn >= MID_GAME_TURN && table.phase === 'movement';
    const [seat] = playOn(game, 'medium', { seed: `bench/${seed}`, until: isMidGame }).asked;
    if (seat) positions.push({ game, seat, text: save(game.state) });
  }
  return positions;
}

function microseconds(positions: readonly Position[], work: (position: Position, call: number) => unknown): number {
  const measure = (): number => {
    const start = process.cpuUsage();
    for (let calls = 0; ;) {
      for (let round = 0; round < 10; round++) for (const position of positions) work(position, calls++);
      const { user, system } = process.cpuUsage(start);
      if (user + system > CPU_SECONDS_EACH * 1e6) return (user + system) / calls;
    }
  };
  for (let pass = 0; pass < WARM_UP_PASSES; pass++) measure();
  return measure();
}

/** What search and storage pay for a mid-game state. */
export function stateFigures(): StateFigures {
  const positions = midGamePositions();
  return {
    saveKilobytes: positions.reduce((sum, { text }) => sum + Buffer.byteLength(text), 0) / POSITIONS / 1000,
    structuredClone: microseconds(positions, ({ game }) => structuredClone(game.state)),
    clone: microseconds(positions, ({ game }) => game.clone()),
    sampleWorld: microseconds(positions, ({ game, seat }, call) => game.sampleWorld(seat, String(call))),
    save: microseconds(positions, ({ game }) => save(game.state)),
    load: microseconds(positions, ({ text }) => load(text)),
  };
}
