/** The nine phases of a turn, in order. */
export const PHASES = [
  'storm',
  'blow',
  'charity',
  'bidding',
  'revival',
  'movement',
  'battle',
  'collection',
  'mentat',
] as const;
/** One of the nine phases of a turn. */
export type TurnPhase = (typeof PHASES)[number];
/** A phase of a turn, or the setup before the first. */
export type Phase = 'setup' | TurnPhase;

export const PHASE_NAMES: Readonly<Record<Phase, string>> = {
  setup: 'Setup',
  storm: 'Storm',
  blow: 'Spice Blow and Nexus',
  charity: 'CHOAM Charity',
  bidding: 'Bidding',
  revival: 'Revival',
  movement: 'Shipment and Movement',
  battle: 'Battle',
  collection: 'Spice Collection',
  mentat: 'Mentat Pause',
};

export const VICTORY_KINDS = [
  'strongholds',
  'prediction',
  'fremen-special',
  'guild-special',
  'fremen-default',
  'most-strongholds',
] as const;
export type VictoryKind = (typeof VICTORY_KINDS)[number];

export const HOW_WON: Record<VictoryKind, string> = {
  strongholds: 'by holding enough strongholds',
  prediction: 'by foretelling the winner and the turn',
  'fremen-special': 'by keeping the sietches free',
  'guild-special': 'because nobody took control of Dune',
  'fremen-default': 'because nobody took control of Dune',
  'most-strongholds': 'with the most strongholds',
};
