/** The enemy sides that could win this turn or next, and their chances of doing so. */
import type { Site } from '../knowledge/sites.js';
import { areAllied, surveyOf, type Player } from '../knowledge/survey.js';
import type { Post } from './fronts.js';
import { atLeast, mostRaids, withRaids } from './odds.js';
import { foretoldTurn } from './prediction.js';
import { isYetToAct } from './threats.js';
import type { Mind } from './weights.js';

/** Where one side stands at one stronghold. No plan of the seat's changes this. */
interface Claim {
  post: Post;
  present: boolean;
  /** Its chance of being the enemy that is left there. */
  share: number;
  /** Its members' places among the front's raiders. */
  raiders: number[];
}

const THIRD_PARTY_EXPOSURE = 0.4;

function claimOf(lead: Player, post: Post): Claim {
  const { site, raiders } = post.front;
  const rank = site.foes.findIndex(({ player }) => areAllied(lead, player));
  return {
    post,
    present: rank >= 0,
    share: site.foes.length === 1 ? 1 : site.stormed ? 0 : rank === 0 ? 0.65 : 0.35,
    raiders: raiders.flatMap(({ player }, index) => (areAllied(lead, player) ? index : [])),
  };
}

const isSharedBy = (lead: Player, { foes }: Site): boolean =>
  foes.filter(({ player }) => areAllied(lead, player)).length > 1;

export class Contender {
  /** Its victory in this turn would be the seat's, by the prediction. */
  readonly foretold: boolean;
  readonly #claims: Claim[];
  readonly #needs: number;
  readonly #members: number;
  /** How many of its members are yet to act. */
  readonly #actors: number;
  /** The chance that no third party stops it. */
  readonly #unopposed: number;
  readonly #inReach: boolean;

  constructor({ view, table, seat, weights }: Mind, lead: Player, strongholds: readonly Post[]) {
    const acting = surveyOf(view).players.filter((player) => player.seat !== seat && isYetToAct(table, player));
    this.foretold = foretoldTurn(view, lead) === table.turn;
    this.#claims = strongholds.map((post) => claimOf(lead, post));
    this.#members = lead.ally ? 2 : 1;
    this.#actors = acting.filter((each) => areAllied(lead, each)).length;
    this.#unopposed = acting.slice(this.#actors).reduce((chance) => chance * weights.leftAlone, 1);
    const shared = strongholds.filter(({ front }) => isSharedBy(lead, front.site)).length;
    const toShare = lead.shared ?? Infinity;
    const mayShare = shared + this.#actors >= toShare;
    this.#needs = Math.min(lead.needs - lead.offBoard, mayShare ? toShare : Infinity);
    this.#inReach = mayShare || lead.claims + mostRaids(this.#actors) >= lead.needs;
  }

  /** The chance that it wins this turn. */
  victory(): number {
    if (!this.#inReach) return 0;
    const chances: number[] = [];
    const raids: number[] = [];
    for (const { post, present, share, raiders } of this.#claims) {
      const { foesStay } = post.fate;
      let raid = 0;
      for (const raider of raiders) raid = Math.max(raid, post.fate.raids[raider] ?? 0);
      if (present) chances.push(share * (foesStay + (1 - foesStay) * raid * 0.6));
      else raids.push(raid);
    }
    return this.#unopposed * atLeast(this.#needs, withRaids(chances, raids, this.#actors));
  }

  /** The chance that it is placed to win next turn. */
  menace(): number {
    const chances: number[] = [];
    const raids: number[] = [];
    for (const { post, present } of this.#claims) {
      const { control, exposure, foesStay } = post.fate;
      const held = present ? foesStay / post.front.site.foes.length : 0;
      const open = control * exposure + (1 - control) * (1 - foesStay * (1 - THIRD_PARTY_EXPOSURE));
      if (held > 0.5) chances.push(held + (1 - held) * exposure * 0.5);
      else raids.push(held + (1 - held) * open);
    }
    return chances.length + mostRaids(this.#members) < this.#needs
      ? 0
      : atLeast(this.#needs, withRaids(chances, raids, this.#members));
  }
}

export function contendersOf(mind: Mind, strongholds: readonly Post[]): Contender[] {
  const { players } = surveyOf(mind.view);
  return players
    .filter((lead) => lead.enemy && players.find((each) => areAllied(lead, each)) === lead)
    .filter((lead) => lead.claims + mostRaids(lead.ally ? 2 : 1) >= lead.needs)
    .map((lead) => new Contender(mind, lead, strongholds));
}
