/** The enemy sides that could win this turn or next, and their chances of doing so. */
import { sum } from '../knowledge/lists.js';
import { ranked } from '../knowledge/numbers.js';
import type { Site } from '../knowledge/sites.js';
import { areAllied, surveyOf, type Player } from '../knowledge/survey.js';
import type { Post } from './fronts.js';
import { emptyTally, mostRaids } from './odds.js';
import { foretoldTurn } from './prediction.js';
import { isYetToAct, raidersOf } from './threats.js';
import type { Mind } from './weights.js';

/** Where one side stands at one stronghold. No plan of the seat's changes this. */
interface Claim {
  post: Post;
  present: boolean;
  /** Its chance of being the enemy that is left there. */
  share: number;
}

const THIRD_PARTY_EXPOSURE = 0.4;

function claimOf(lead: Player, post: Post): Claim {
  const { site } = post.front;
  const rank = site.foes.findIndex(({ player }) => areAllied(lead, player));
  return {
    post,
    present: rank >= 0,
    share: site.foes.length === 1 ? 1 : site.truce ? 0 : rank === 0 ? 0.65 : 0.35,
  };
}

const isSharedBy = (lead: Player, { foes }: Site): boolean =>
  foes.filter(({ player }) => areAllied(lead, player)).length > 1;

class Contender {
  /** Its victory in this turn would be the seat's, by the prediction. */
  readonly foretold: boolean;
  /** Whether it has any way to win this turn. */
  readonly inReach: boolean;
  readonly #claims: Claim[];
  /** Its members' places among the raiders. */
  readonly #raiders: number[] = [];
  readonly #needs: number;
  readonly #members: number;
  /** How many of its members are yet to act. */
  readonly #actors: number;
  /** The chance that no third party stops it. */
  readonly #unopposed: number;

  /** `acting` are the other factions that are yet to act. */
  constructor(mind: Mind, lead: Player, strongholds: readonly Post[], acting: readonly Player[]) {
    const { view, table, weights } = mind;
    raidersOf(mind).forEach(({ player }, index) => areAllied(lead, player) && this.#raiders.push(index));
    this.foretold = foretoldTurn(view, lead) === table.turn;
    this.#claims = strongholds.map((post) => claimOf(lead, post));
    this.#members = lead.ally ? 2 : 1;
    this.#actors = sum(acting, (each) => Number(areAllied(lead, each)));
    let unopposed = 1;
    for (let other = this.#actors; other < acting.length; other++) unopposed *= weights.leftAlone;
    this.#unopposed = unopposed;
    const shared = lead.shared === null ? 0 : sum(strongholds, ({ front }) => Number(isSharedBy(lead, front.site)));
    const toShare = lead.shared ?? Infinity;
    const mayShare = shared + this.#actors >= toShare;
    this.#needs = Math.min(lead.needs - lead.offBoard, mayShare ? toShare : Infinity);
    this.inReach = mayShare || lead.claims + mostRaids(this.#actors) >= lead.needs;
  }

  /** The chance that it wins this turn. */
  victory(): number {
    const tally = emptyTally();
    for (const { post, present, share } of this.#claims) {
      const { foesStay } = post.fate;
      let raid = 0;
      for (const raider of this.#raiders) raid = Math.max(raid, post.fate.raids[raider] ?? 0);
      if (present) tally.holds(share * (foesStay + (1 - foesStay) * raid * 0.6));
      else tally.couldRaid(raid);
    }
    return this.#unopposed * tally.raid(this.#actors).atLeast(this.#needs);
  }

  /** The chance that it is placed to win next turn. */
  menace(): number {
    const tally = emptyTally();
    for (const { post, present } of this.#claims) {
      const { control, exposure, foesStay } = post.fate;
      const held = present ? foesStay / post.front.site.foes.length : 0;
      const open = control * exposure + (1 - control) * (1 - foesStay * (1 - THIRD_PARTY_EXPOSURE));
      if (held > 0.5) tally.holds(held + (1 - held) * exposure * 0.5);
      else tally.couldRaid(held + (1 - held) * open);
    }
    return tally.raid(this.#members).atLeast(this.#needs);
  }
}

/** The sides worth watching: for a victory in this turn, and for one in the next. */
export interface Contenders {
  now: Contender[];
  nextTurn: Contender[];
}

/** Call it while the posts have the fates that they would have without the seat, at which its enemies do best. */
export function contendersOf(mind: Mind, strongholds: readonly Post[]): Contenders {
  const { negligible, menaces } = mind.weights.effort;
  const { me, players, turnsLeft } = surveyOf(mind.view);
  const acting = players.filter((player) => player !== me && isYetToAct(mind.table, player));
  const contenders: Contender[] = [];
  for (const lead of players) {
    const isNear = lead.enemy && lead.claims + mostRaids(lead.ally ? 2 : 1) >= lead.needs;
    if (isNear && players.find((each) => areAllied(lead, each)) === lead)
      contenders.push(new Contender(mind, lead, strongholds, acting));
  }
  const watched =
    contenders.length > menaces ? ranked(contenders, (each) => each.menace()).slice(0, menaces) : contenders;
  return {
    now: contenders.filter((each) => each.inReach && each.victory() >= negligible),
    nextTurn: turnsLeft > 0 ? watched : [],
  };
}
