/** Custody of Duke Vidal, who serves whoever gains him for a term (ECAZ-24 to ECAZ-31). */
import { z } from 'zod';
import {
  battleEnding,
  battleOf,
  captiveReturned,
  defineModule,
  factionName,
  idsOf,
  isSeated,
  leaderCaptured,
  leaderKilled,
  LEADERS,
  phaseEnd,
  query,
  revived,
  statusOfLeader,
  unveil,
  type FactionId,
  type LeaderStatus,
  type Play,
  type Table,
  type TableView,
} from '../authoring.js';

export const DUKE = 'duke-prad-vidal';

export const dukeVidal = defineModule('duke-vidal', LEADERS[DUKE].inPlay);

/** Who may try to take him from his holder: the Ecaz Ambassador, or Moritani's advantage. */
export type Claimant = 'ambassador' | 'moritani';

interface Terms {
  rule: string;
  endsAfterBattle: boolean;
  endsWithTurn: boolean;
  safeFrom: readonly Claimant[];
}

const terms = {
  ambassador: { rule: 'ECAZ-12', endsAfterBattle: true, endsWithTurn: false, safeFrom: [] },
  loan: { rule: 'ECAZ-13', endsAfterBattle: false, endsWithTurn: true, safeFrom: [] },
  moritani: { rule: 'MORI-25', endsAfterBattle: true, endsWithTurn: true, safeFrom: [] },
  nexus: { rule: 'NEXUS-74', endsAfterBattle: false, endsWithTurn: true, safeFrom: ['moritani'] },
  occupier: { rule: 'HOME-98', endsAfterBattle: false, endsWithTurn: false, safeFrom: ['ambassador', 'moritani'] },
} satisfies Record<string, Terms>;

export type DukeTerm = keyof typeof terms;
const DUKE_TERMS: Readonly<Record<DukeTerm, Terms>> = terms;
const term = z.enum(idsOf(terms));

/** Null while he is set aside, dead, a captive or a ghola. */
export const dukeTerm = dukeVidal.slice('duke-term', term.nullable(), () => null);

/** The faction that has him instead whenever he would be set aside, and whose side alone may revive him (HOME-98). */
export const dukePatron = query<FactionId | null>('duke-patron').inOrder('HOME-98');

function termsNow(table: Table): Terms | null {
  const present = dukeTerm.of(table);
  return present && DUKE_TERMS[present];
}

const isAtLarge = ({ dead, capturedFrom, ghola }: LeaderStatus): boolean => !dead && capturedFrom === null && !ghola;

/** ECAZ-25. */
export function dukeIsAvailable(reader: TableView, to: Claimant): boolean {
  return isAtLarge(statusOfLeader(reader, DUKE)) && !termsNow(reader.table)?.safeFrom.includes(to);
}

const CAUSES: Record<DukeTerm, string> = {
  ambassador: 'by the Ecaz Ambassador',
  loan: 'on loan for this turn',
  moritani: 'for the battles that it faces in strongholds',
  nexus: 'by the Ecaz Nexus card',
  occupier: 'because Ecaz is occupied',
};

const gained = dukeVidal.event<{ seat: FactionId; term: DukeTerm; from: FactionId | null }>(
  'duke-gained',
  (data) => DUKE_TERMS[data.term].rule,
  ({ seat, term: under, from }) =>
    `${factionName(seat)} gained Duke Vidal${from ? ` from ${factionName(from)}` : ''}, ${CAUSES[under]}.`,
);

/** Takes him from wherever he is, even the Tanks or a captor. The caller has checked that it may. */
export function gainDuke(game: Play, seat: FactionId, under: DukeTerm): void {
  const status = unveil(game, DUKE);
  const from = status.holder === seat || status.dead ? null : status.holder;
  Object.assign(status, { holder: seat, capturedFrom: null, ghola: false, dead: false });
  dukeTerm.set(game.table, under);
  gained(game, { seat, term: under, from });
}

const setAside = dukeVidal.event<object>('duke-set-aside', 'ECAZ-27', () => 'Duke Vidal was set aside.');

/** He must be alive. */
export function setDukeAside(game: Play): void {
  const patron = dukePatron(game, null, null);
  if (patron) return gainDuke(game, patron, 'occupier');
  Object.assign(unveil(game, DUKE), { holder: null, capturedFrom: null, ghola: false });
  dukeTerm.set(game.table, null);
  setAside(game, {});
}

dukeVidal.on(battleEnding, 'ECAZ-27', (game) => {
  if (!termsNow(game.table)?.endsAfterBattle) return;
  const { sides, outcome } = battleOf(game.table);
  const side = sides.find(({ plan }) => plan?.leader === DUKE);
  if (side && !(outcome?.kind === 'traitor' && outcome.winner === side.lead)) setDukeAside(game);
});

dukeVidal.on(phaseEnd, 'ECAZ-27', (game) => {
  if (game.table.phase === 'mentat' && termsNow(game.table)?.endsWithTurn) setDukeAside(game);
});

dukeVidal.listen(leaderCaptured, 'ECAZ-29', ({ table }, { leader }) => {
  if (leader === DUKE) dukeTerm.set(table, null);
});

dukeVidal.listen(captiveReturned, 'ECAZ-29', (game, { leader }) => {
  if (leader === DUKE) setDukeAside(game);
});

function layInTanks(game: Play): void {
  Object.assign(unveil(game, DUKE), { holder: isSeated(game.table, 'ecaz') ? 'ecaz' : null, ghola: false });
  dukeTerm.set(game.table, null);
}

dukeVidal.listen(leaderKilled, 'ECAZ-28', (game, { leader }) => {
  if (leader === DUKE) layInTanks(game);
});

dukeVidal.on(revived, 'ECAZ-31', (game, { leader }) => {
  if (leader !== DUKE || statusOfLeader(game, DUKE).ghola) return;
  dukeTerm.set(game.table, dukePatron(game, null, null) ? 'occupier' : 'ambassador');
});

const servesATerm = (status: LeaderStatus): boolean => isAtLarge(status) && status.holder !== null;

dukeVidal.staging('dukeTerm', term, (game, staged = 'ambassador') => {
  const status = statusOfLeader(game, DUKE);
  if (status.dead) layInTanks(game);
  else dukeTerm.set(game.table, servesATerm(status) ? staged : null);
});

dukeVidal.invariant((game, report) => {
  if (servesATerm(statusOfLeader(game, DUKE)) !== (dukeTerm.of(game.table) !== null))
    report('table.slices.duke-term', 'disagrees with who holds Duke Vidal');
});
