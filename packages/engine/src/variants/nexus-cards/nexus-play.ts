/** What all plays of a Nexus card share (NEXUS-8 to NEXUS-14). */
import {
  allOf,
  always,
  cloneTable,
  commitmentRefusal,
  current,
  defineModule,
  factionName,
  mayPayToShip,
  noArgs,
  opposing,
  ownSide,
  powerUnopposed,
  RuleModule,
  sideLedBy,
  stop,
  supposing,
  suspend,
  type ActionBuilder,
  type Decision,
  type DeclaredOf,
  type Duration,
  type FactionId,
  type InPlay,
  type Lasting,
  type Moment,
  type Play,
  type PowerId,
  type Refusal,
  type SeatView,
  type Table,
  type TableView,
} from '../../authoring.js';
import {
  layDownNexusCard,
  nexusCardOf,
  nexusCards,
  nexusHolders,
  nexusModeOf,
  withNexusCards,
  type NexusCard,
  type NexusMode,
} from './nexus-deck.js';

export const nexusPlay = defineModule('nexus-play', withNexusCards);

const played = nexusPlay.event<{ seat: FactionId; card: NexusCard; mode: NexusMode; rule: string; effect: string }>(
  'nexus-card-played',
  ({ rule }) => rule,
  ({ seat, card, mode, effect }) =>
    `${factionName(seat)} played the ${factionName(card)} Nexus card (${MODE_NAMES[mode]}) to ${effect}.`,
);

const MODE_NAMES: Record<NexusMode, string> = {
  betrayal: 'Betrayal',
  cunning: 'Cunning',
  'secret-ally': 'Secret Ally',
};

type NoArgs = Record<string, never>;

export interface PlaySpec<Rule extends string> {
  /** The module's id, and the type of its action, is `nexus-` and this. */
  name: string;
  rule: Rule;
  /** Follows "to", as in "stop the Voice". */
  effect: string;
  /** Any further condition on the table, such as the Advanced rules. */
  needs?: InPlay;
}

/** One option of one mode of a card. It is in play only at a table where the card can have that mode. */
export class NexusPlay<Rule extends string = string> extends RuleModule {
  constructor(
    readonly card: NexusCard,
    readonly mode: NexusMode,
    readonly spec: PlaySpec<Rule>,
  ) {
    super(
      `nexus-${spec.name}`,
      allOf(
        withNexusCards,
        ({ factions }) => factions.includes(card) === (mode !== 'secret-ally'),
        spec.needs ?? always,
      ),
    );
  }

  isOpenTo({ table, seat, secrets }: SeatView): boolean {
    return nexusCardOf(secrets) === this.card && nexusModeOf(table, seat, this.card) === this.mode;
  }

  /** For all the table knows. Whatever others can see must rest on this, and never on the card itself (NEXUS-14). */
  mightBeOpenTo(table: Table, seat: FactionId): boolean {
    const { holders, discard } = nexusCards.of(table);
    return holders.includes(seat) && !discard.includes(this.card) && nexusModeOf(table, seat, this.card) === this.mode;
  }

  /** Shows and discards the card. It schedules nothing, so a declaration may follow. */
  spend(game: Play, seat: FactionId, effect = this.spec.effect): void {
    const { mode, spec } = this;
    played(game, { seat, card: layDownNexusCard(game, seat), mode, rule: spec.rule, effect });
  }

  /** The play as an answer to a decision. Its effect must `spend` the card, as must that of the next two. */
  answering<Args>(decision: Decision<Args>): ActionBuilder<Args> {
    return this.action(decision, this.id, this.label).when((view) => this.isOpenTo(view));
  }

  atFreeMoments(): ActionBuilder<NoArgs> {
    return this.freeAction(this.id, this.label).when((view) => this.isOpenTo(view));
  }

  /** The play as a private chance at a moment whose order lists its rule. `applies` may read public facts only. */
  at<Args extends object, Listed extends string>(
    this: NexusPlay<NoInfer<Listed>>,
    moment: Moment<Args, Listed>,
    applies: (game: Play, args: Args) => boolean = () => true,
  ): ActionBuilder<NoArgs> {
    return this.inPlaceOf(moment, this.spec.rule, applies);
  }

  /** As `at`, where the moment's order lists the play under another rule. */
  inPlaceOf<Args extends object, Listed extends string>(
    moment: Moment<Args, Listed>,
    place: NoInfer<Listed>,
    applies: (game: Play, args: Args) => boolean,
  ): ActionBuilder<NoArgs> {
    const chance = this.decision('chance', noArgs, {
      title: `${this.label}?`,
      who: ({ table }) => nexusHolders(table),
      private: true,
      pass: 'Keep the card',
    });
    this.on(moment, place, (game, args) => {
      if (this.mightBeHeld(game.table) && applies(game, args)) game.next(chance({}));
    });
    return this.answering(chance);
  }

  /** Gets the holder asked about a play `atFreeMoments`, at a moment when the game might not otherwise wait. */
  remindAt<Args extends object, Listed extends string>(
    this: NexusPlay<NoInfer<Listed>>,
    moment: Moment<Args, Listed>,
    applies: (game: Play) => boolean,
  ): void {
    const reminder = this.window('reminder', noArgs, {
      title: `${this.label}?`,
      afterAction: 'close',
      freeActions: [this.id],
    });
    this.on(moment, this.spec.rule, (game) => {
      if (this.mightBeHeld(game.table) && applies(game)) game.next(reminder({}));
    });
  }

  /** NEXUS-13: the play stops a use of this power that Karama has let stand. */
  stops(power: PowerId, lasts?: Duration): this {
    this.inPlaceOf(powerUnopposed, 'NEXUS-13', ({ table }) => current(table, 'power').power === power).does(
      (game, seat) => {
        this.spend(game, seat);
        if (lasts) suspend(game, power, null, lasts);
        game.next(stop({ kind: 'power' }));
      },
    );
    return this;
  }

  get label(): string {
    return `Play the ${factionName(this.card)} Nexus card to ${this.spec.effect}`;
  }

  private mightBeHeld(table: Table): boolean {
    return nexusHolders(table).some((seat) => this.mightBeOpenTo(table, seat));
  }
}

/** The holder fights the present battle, and its plan is still to be made. */
export const isPreparingBattle = ({ table, seat }: SeatView): boolean =>
  table.battle?.stage === 'preparation' && sideLedBy(table, seat) !== undefined;

export const opponentOf = ({ table }: TableView, seat: FactionId): FactionId =>
  opposing(table, ownSide(table, seat)).lead;

/** ATR-7 and CARD-28: refuses a play whose change to the table would make the holder break its word. */
export function wordRefusal(view: SeatView, change: (table: Table) => void): Refusal | null {
  if (view.table.commitments === 0) return null;
  const after = (): SeatView => {
    const table = cloneTable(view.table);
    change(table);
    return supposing(view, { table });
  };
  return commitmentRefusal(view, null, { after });
}

/** Limits a play that changes what the holder's forces are worth in battle by beginning this effect. */
export function changesStrength(
  action: ActionBuilder<NoArgs>,
  effect: Lasting,
  until: Duration,
): ActionBuilder<NoArgs> {
  return action
    .when(isPreparingBattle)
    .whole((view) =>
      wordRefusal(view, ({ effects }) => effects.push({ id: effect.name, seat: null, value: null, until })),
    );
}

/** The payment being made, if it is for a card won at auction. */
export function auctionBill({ table }: TableView): DeclaredOf<'payment'> | null {
  const bill = current(table, 'payment');
  const won = bill.purpose === 'lot' && table.auction !== null && bill.marks.includes(table.auction.source);
  return won && bill.price !== 0 ? bill : null;
}

/** NEXUS-10: a card played with a shipment also serves one that has to be declared afresh. */
export function forOneShipment(play: NexusPlay): {
  isSpent(view: SeatView): boolean;
  isAvailable(view: SeatView): boolean;
  use(game: Play, seat: FactionId): void;
} {
  const spent = play.lasting(play.id);
  play.adjust(mayPayToShip, 'NEXUS-42', (may, { table }, seat) => may || play.mightBeOpenTo(table, seat));
  return {
    isSpent: (view) => spent.holds(view, view.seat),
    isAvailable: (view) => play.isOpenTo(view) || spent.holds(view, view.seat),
    use(game, seat) {
      if (spent.holds(game, seat)) return;
      play.spend(game, seat);
      spent.begin(game, 'shipment-turn', seat);
    },
  };
}
