/** How the game stands at the Mentat Pause, over the ways that the battles for strongholds can end. */
import { locationInfo, resultOf, suppose, type FactionId, type ForceGroup, type SeatView } from '@arrakis/engine';
import { foretoldTurn } from '../hard/prediction.js';
import { distinct } from '../knowledge/lists.js';
import { sitesOf, type Site } from '../knowledge/sites.js';
import { areAllied, surveyOf, type Player } from '../knowledge/survey.js';

/** For the seat's side, in rising order. */
export const [LOST, WON] = [-1, 1];
const OPEN = 0;

export interface Fates {
  worst: number;
  best: number;
}

/** The factions whose fighters are left in a stronghold. */
export type Holders = readonly FactionId[];
/** For each of `strongholdSites`, all that may be left in it. Of several endings, the first is that it is emptied. */
type Endings = readonly (readonly Holders[])[];

export const strongholdSites = (view: SeatView): readonly Site[] =>
  view.memo('stronghold-sites', () => sitesOf(view).slice(0, surveyOf(view).strongholds.length));

/** Once no fighter is left there, any advisors become fighters. */
export const emptiedOf = (view: SeatView, { place: { territory } }: Site): Holders =>
  surveyOf(view)
    .stacks.filter(({ place, advisors }) => advisors > 0 && place.territory === territory)
    .map(({ player }) => player.seat);

/** Who may be left there after the battles, with the seat's fighters or without them. */
export function endingsAt(view: SeatView, site: Site, isThere: boolean): Holders[] {
  const { ally, foes, truce } = site;
  const present = distinct(foes.map(({ player }) => player));
  if (ally) present.push(ally.player);
  if (isThere) present.push(surveyOf(view).me);
  const leads = present.filter((player) => present.find((each) => areAllied(player, each)) === player);
  const seatsOf = (players: Player[]): Holders => players.map(({ seat }) => seat);
  if (leads.length === 0) return [emptiedOf(view, site)];
  if (truce || leads.length === 1) return [seatsOf(present)];
  return [emptiedOf(view, site), ...leads.map((lead) => seatsOf(present.filter((each) => areAllied(lead, each))))];
}

/** Whether a side wins by strongholds, in some of these endings or in every one. */
function wins({ seat, ally, needs, offBoard, shared }: Player, endings: Endings, luck: 'some' | 'every'): boolean {
  const isOurs = (holders: Holders): boolean =>
    holders.length > 0 && holders.every((each) => each === seat || each === ally);
  let [held, together] = [offBoard, 0];
  for (const options of endings) {
    held += Number(options[luck](isOurs));
    if (shared !== null) together += Number(options[luck]((holders) => holders.length > 1 && isOurs(holders)));
  }
  return held >= needs || together >= (shared ?? Infinity);
}

function fatesByCount(view: SeatView, endings: Endings): Fates {
  const [possible, certain] = [[OPEN], [] as number[]];
  for (const player of surveyOf(view).players) {
    if (!wins(player, endings, 'some')) continue;
    const fate = !player.enemy || foretoldTurn(view, player) === view.table.turn ? WON : LOST;
    (wins(player, endings, 'every') ? certain : possible).push(fate);
  }
  const fates = certain.length > 0 ? certain : possible;
  return { worst: Math.min(...fates), best: Math.max(...fates) };
}

function askEngine(view: SeatView, board: readonly Holders[]): number {
  const { keeps, strongholds } = surveyOf(view);
  const elsewhere = view.table.forces.filter(({ location }) => !strongholds.includes(locationInfo(location).territory));
  const holding = keeps.flatMap(({ id: location }, index) =>
    (board[index] ?? []).map((faction): ForceGroup => ({ faction, location, kind: 'regular', count: 1 })),
  );
  return resultOf(suppose(view, { forces: [...elsewhere, ...holding] }))?.winners.includes(view.seat) ? WON : LOST;
}

/** The special victories are no matter of counting, so the engine is asked: about each side's best case, and nobody's. */
function fatesOnLastTurn(view: SeatView, endings: Endings): Fates {
  const known = view.memo('last-fates', () => new Map<string, number>());
  const boards = [null, ...view.table.order].map((favoured) =>
    endings.map((options) => options.find((holders) => favoured && holders.includes(favoured)) ?? options[0] ?? []),
  );
  const fates = boards.map((board) => {
    const key = board.join('/');
    const fate = known.get(key) ?? askEngine(view, board);
    known.set(key, fate);
    return fate;
  });
  return { worst: Math.min(...fates), best: Math.max(...fates) };
}

export const fatesOf = (view: SeatView, endings: Endings): Fates =>
  surveyOf(view).turnsLeft > 0 ? fatesByCount(view, endings) : fatesOnLastTurn(view, endings);

/** The fewest strongholds that could win for this side. */
export const fewestFor = ({ needs, shared }: Player): number => Math.min(needs, shared ?? needs);

/** Whether a side would win if all its battles went well. On the last turn somebody does. */
export const isInSight = (view: SeatView, player: Player): boolean =>
  player.claims >= fewestFor(player) || surveyOf(view).turnsLeft === 0;
