/** The Voice (BG-9 to BG-12), for whoever has the use of it. */
import { z } from 'zod';
import {
  anyOf,
  battleEnding,
  CARDS,
  cardsInPlay,
  defineModule,
  factionName,
  hasClass,
  isWorthless,
  mayPlayCheapHero,
  planDemands,
  query,
  refuse,
  seated,
  shape,
  withFaction,
  withModule,
  type ActionBuilder,
  type CardId,
  type FactionId,
  type PlanFields,
  type Slot,
  type TableView,
} from '../authoring.js';

export const voice = defineModule('voice', anyOf(withFaction('bene-gesserit'), withModule('nexus-cards')));

const CLASS_ENTRIES = [
  'projectile-weapon',
  'poison-weapon',
  'projectile-defense',
  'poison-defense',
  'worthless',
] as const;
const CARD_ENTRIES = [
  'cheap-hero',
  'lasgun',
  'poison-blade',
  'poison-tooth',
  'artillery-strike',
  'weirding-way',
  'chemistry',
  'shield-snooper',
  'stone-burner',
  'mirror-weapon',
  'portable-snooper',
] as const;

const command = shape({
  target: seated,
  order: z.enum(['must-play', 'must-not-play']),
  entry: z.enum([...CLASS_ENTRIES, ...CARD_ENTRIES]),
});
/** A command of the Voice. */
export type Command = z.infer<typeof command>;
export type VoiceEntry = Command['entry'];

export const voiceCommand = voice.slice('voice', command.nullable(), () => null);
/** Whether this faction cannot be given a command (HOME-77). */
export const deafToVoice = query<boolean, FactionId>('deaf-to-voice').inOrder('HOME-77');

function voiceEntries({ table }: TableView): VoiceEntry[] {
  const inGame = cardsInPlay(table.config);
  return [...CLASS_ENTRIES, ...CARD_ENTRIES.filter((card) => inGame.includes(card))];
}

const isClassEntry = (entry: VoiceEntry): entry is (typeof CLASS_ENTRIES)[number] =>
  CLASS_ENTRIES.some((each) => each === entry);

/** Asked of a card of the class that an entry names: whether the entry takes it in. */
export const entryCovers = query<boolean, { entry: VoiceEntry; card: CardId }>('entry-covers').inOrder('HOUSE-13');

/** "Must play" goes by a card's usual role, "must not play" by its role in the plan (IXCARD-13). */
export function commandReaches(reader: TableView, { order, entry }: Command, card: CardId | null, slot: Slot): boolean {
  if (card === null) return false;
  if (!isClassEntry(entry)) return card === entry;
  const inRole = order === 'must-not-play' || isWorthless(card) || CARDS[card].kind === slot;
  return inRole && hasClass(card, entry, slot) && entryCovers(reader, true, { entry, card });
}

function obeys(reader: TableView, given: Command, { leader, weapon, defense }: Partial<PlanFields>): boolean {
  const isHero = given.entry === 'cheap-hero';
  const played = isHero
    ? leader === 'cheap-hero'
    : commandReaches(reader, given, weapon ?? null, 'weapon') ||
      commandReaches(reader, given, defense ?? null, 'defense');
  if (given.order === 'must-not-play') return !played;
  return played || (isHero ? leader : defense) === undefined;
}

const ORDER_WORDS: Record<Command['order'], string> = { 'must-play': 'must play', 'must-not-play': 'must not play' };

export function commandWords({ order, entry }: Pick<Command, 'order' | 'entry'>): string {
  const what = isClassEntry(entry) ? `a ${entry.replaceAll('-', ' ')}` : CARDS[entry].name;
  return `${ORDER_WORDS[order]} ${what}${entry === 'worthless' ? ' card' : ''}`;
}

voice.adjust(planDemands, 'BG-10', (demands, view) => {
  const given = voiceCommand.of(view.table);
  if (given?.target !== view.seat) return demands;
  const refusal = refuse('voice', () => `The Voice says that you ${commandWords(given)}`);
  return [...demands, { id: 'voice', made: -1, allows: (plan) => obeys(view, given, plan), refusal }];
});

voice.adjust(mayPlayCheapHero, 'BG-11', (may, { table }, seat) => {
  const given = voiceCommand.of(table);
  return may && !(given?.target === seat && given.order === 'must-not-play' && given.entry === 'cheap-hero');
});

/** Adds the fields of a command to an action. */
export function withCommand<Args, Fields>(
  action: ActionBuilder<Args, Fields>,
): ActionBuilder<Args, Fields & Record<'order', Command['order']> & Record<'entry', VoiceEntry>> {
  return action
    .one('order', { of: 'word', label: 'Command', options: ['must-play', 'must-not-play'] })
    .one('entry', { of: 'word', label: 'Kind of card', options: voiceEntries });
}

export const voiceUsed = voice.event<Command & { seat: FactionId }>(
  'voice-used',
  'BG-9',
  ({ seat, target, ...given }) => `${factionName(seat)} used the Voice: ${factionName(target)} ${commandWords(given)}.`,
);

export const giveCommand = voice.step('command', command, ({ table }, given) => voiceCommand.set(table, { ...given }));

voice.on(battleEnding, 'BG-9', ({ table }) => voiceCommand.set(table, null));
