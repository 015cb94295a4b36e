/** A picture is one moment of a game as every seat saw it. It is plain JSON, and showing it takes no rule. */
import {
  countForces,
  locationInfo,
  RULES_VERSION,
  type FactionId,
  type Game,
  type GameState,
  type Prompt,
  type View,
} from '@arrakis/engine';
import { strongholdCount } from '@arrakis/engine/host';

type BySeat<T> = Partial<Record<FactionId, T>>;

export interface Standing {
  strongholds: number;
  forces: number;
  spice: number;
}

export interface Picture {
  rulesVersion: number;
  /** The shape of `table` and `secrets`. */
  saveFormat: number;
  table: GameState['table'];
  secrets: GameState['secrets'];
  confidences: GameState['hidden']['confidences'];
  /** The card under the hammer, even while it lies face down. */
  lot: GameState['hidden']['lot'];
  shared: BySeat<Omit<View['shared'], 'opened'>>;
  awaiting: View['awaiting'];
  /** What the seats that had to act were asked, in private too. */
  asked: Pick<Prompt, 'seat' | 'decision' | 'title' | 'kind'>[];
  standings: BySeat<Standing>;
}

/** Whose eyes a replay is seen through. */
export type Eyes = FactionId | 'spectator' | 'all';

/** The picture points into the game, so copy it before the game goes on. */
export function pictureOf(game: Game): Picture {
  const { format, table, secrets, hidden } = game.state;
  const bySeat = <T>(read: (seat: FactionId) => T): BySeat<T> =>
    Object.fromEntries(table.config.factions.map((seat) => [seat, read(seat)]));
  return {
    rulesVersion: RULES_VERSION,
    saveFormat: format,
    table,
    secrets,
    confidences: hidden.confidences,
    lot: hidden.lot,
    shared: bySeat((seat) => {
      const { opened: _, ...shared } = game.view(seat).shared;
      return shared;
    }),
    awaiting: game.view(table.config.factions[0] as FactionId).awaiting,
    asked: game.asked
      .flatMap((seat) => game.view(seat).prompt ?? [])
      .map(({ seat, decision, title, kind }) => ({ seat, decision, title, kind })),
    standings: bySeat((seat) => ({
      strongholds: strongholdCount(game.view(seat), seat),
      forces: countForces(
        table.forces.filter((group) => group.faction === seat && locationInfo(group.location).onArrakis),
      ),
      spice: secrets[seat]?.spice ?? 0,
    })),
  };
}

/** The view that these eyes had, without a prompt. With `all`, it is a spectator's with every shield down. */
export function viewIn({ table, secrets, confidences, lot, shared, awaiting }: Picture, eyes: Eyes): View {
  const open = eyes === 'all' || table.result !== null;
  const opened = open ? secrets : null;
  const common = { table, awaiting, prompt: null };
  if (eyes === 'all' || eyes === 'spectator') {
    const seen = { confidences: open ? confidences : [], allyFunds: 0, shown: {}, opened };
    const { auction } = table;
    if (eyes === 'all' && auction && lot)
      common.table = { ...table, auction: { ...auction, shown: auction.shown ?? lot } };
    return { ...common, seat: 'spectator', secrets: null, shared: seen };
  }
  const [own, seen] = [secrets[eyes], shared[eyes]];
  if (!own || !seen) throw new Error(`${eyes} is not in this game`);
  return { ...common, seat: eyes, secrets: own, shared: { ...seen, opened } };
}
