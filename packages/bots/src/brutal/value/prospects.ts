/** The first network: how one site will stand at the end of the turn, after every raid and battle. */
import { FACTION_IDS } from '@arrakis/engine';
import type { Fate, Front, Post } from '../../hard/fronts.js';
import { edgeOf, matchupWith } from '../../hard/matchup.js';
import { isYetToAct } from '../../hard/threats.js';
import { mightOf } from '../../knowledge/might.js';
import { best, chanceOf } from '../../knowledge/numbers.js';
import { playerIn, surveyOf, type Player } from '../../knowledge/survey.js';
import { isAdvanced, isCity } from '../../knowledge/table.js';
import type { Mind } from '../weights.js';
import { featuresOfKit } from './kits.js';
import { Primed, saturate } from './network.js';

export interface Prospect {
  /** The chance that the seat's side holds the site alone, and that an enemy is there. */
  control: number;
  enemy: number;
  /** The seat's forces that are left, on average. */
  survivors: number;
  /** What the network was given, if it was asked: the inputs that a plan cannot change, and the rest. */
  inputs: [settled: readonly number[], planned: readonly number[]] | null;
}

/** What the rest of a plan means for each of its sites. */
export interface Strain {
  battles: number;
  /** The strongholds that the side would still lack if it won every battle. */
  short: number;
  spice: number;
}

function settledFeatures(mind: Mind, { site, raiders }: Front, rival: Player, allyActs: boolean): number[] {
  const { view, table } = mind;
  const { me, players, turnsLeft } = surveyOf(view);
  const { own, theirs, kill, death, treachery, betrayal, tie } = matchupWith(mind, rival);
  const [foe] = site.foes;
  const raid = Math.max(0, ...raiders.map(({ might }) => might));
  const features = [
    ...[1, site.stronghold, isCity(site.place.territory), site.stormed, site.peaceful, site.doomed].map(Number),
    ...[foe !== undefined, site.foes.length > 1, site.ally !== null, allyActs, raiders.length > 0].map(Number),
    ...[raiders.some(({ player }) => player === foe?.player), players.length === 2, isAdvanced(table)].map(Number),
    ...[turnsLeft === 0, table.turn === 1, rival.claims >= rival.needs, rival.claims + 1 >= rival.needs].map(Number),
    ...[rival.hasCity, foe?.hasNoField ?? false].map(Number),
    ...[site.spice / 8, site.hazard, saturate(site.ally?.count ?? 0, 4), raiders.length / 4],
    ...[saturate(site.foeMight, 1.5), 2 * saturate(site.foeMight, 8), saturate(foe?.count ?? 0, 2)],
    ...[saturate(raid, 2), 2 * saturate(raid, 10), saturate(rival.spice, 4)],
    ...[own / 4, theirs / 4, kill, death, 2 * treachery, 2 * betrayal, 2 * tie],
    ...featuresOfKit(view, me.seat),
    ...featuresOfKit(view, rival.seat),
  ];
  for (const faction of FACTION_IDS)
    for (const { seat, ally } of [me, rival]) features.push(seat === faction ? 1 : ally === faction ? 0.5 : 0);
  return features;
}

export class Prospects {
  readonly #mind: Mind;
  readonly #front: Front;
  /** The enemy that is there, or else the one that could bring most. */
  readonly #rival: Player | undefined;
  readonly #allyActs: boolean;
  /** By `hard`'s verdict, which stands for the forces and spice there, and then by the strain. */
  readonly #known = new Map<Fate, (Prospect | undefined)[]>();
  #primed: Primed | undefined;

  constructor(mind: Mind, front: Front) {
    const { me, players } = surveyOf(mind.view);
    this.#mind = mind;
    this.#front = front;
    this.#rival = front.site.foes[0]?.player ?? best(front.raiders, ({ might }) => might)?.player;
    this.#allyActs = me.ally !== null && isYetToAct(mind.table, playerIn(players, me.ally));
  }

  of(post: Post, strain: Strain): Prospect {
    let known = this.#known.get(post.fate);
    if (!known) this.#known.set(post.fate, (known = []));
    const key = Math.min(3, strain.battles) * 6 + Math.max(0, Math.min(2, strain.short)) * 2 + Number(strain.spice > 2);
    return (known[key] ??= this.#foresee(post, strain));
  }

  #foresee({ count, elite, fate }: Post, { battles, short, spice }: Strain): Prospect {
    const { weights } = this.#mind;
    const { site, raiders, fights } = this.#front;
    const rival = this.#rival;
    const present = count > 0 && !site.peaceful && !site.doomed;
    const mayHold = present || site.ally !== null || this.#allyActs;
    if (!rival || !(raiders.length > 0 || (fights && mayHold)))
      return { control: fate.control, enemy: fate.foesStay, survivors: fate.survivors, inputs: null };

    const { might } = fate;
    const lead = might - site.foeMight;
    const edge = edgeOf(matchupWith(this.#mind, rival));
    const planned = [
      Number(present),
      Number(present && fights),
      saturate(count, 1),
      2 * saturate(count, 6),
      saturate(elite, 2),
      saturate(might, 1.5),
      2 * saturate(might, 8),
      saturate(might - mightOf(this.#front.rates, count, elite, 0) * Number(present), 2),
      present && fights ? 2 * chanceOf(lead) - 1 : 0,
      present && fights ? 2 * chanceOf((lead + edge) / 2) - 1 : 0,
      fate.control,
      fate.foesStay,
      Math.max(0, ...fate.raids),
      count > 0 ? fate.survivors / count : 0,
      Number(battles > 0),
      Number(battles > 1),
      Number(battles > 2),
      Number(short <= 0),
      Number(short <= 1),
      Number(spice > 2),
    ];
    const network = weights.networks.site;
    const primed = (this.#primed ??= new Primed(
      network,
      settledFeatures(this.#mind, this.#front, rival, this.#allyActs),
    ));
    const sums = primed.feed(planned);
    return {
      control: mayHold ? network.chance(sums, 0) : 0,
      enemy: network.chance(sums, 1),
      survivors: present ? count * network.chance(sums, 2) : fate.survivors,
      inputs: [primed.settled, planned],
    };
  }
}
