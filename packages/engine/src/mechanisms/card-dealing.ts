/** What modules can change about CHOAM's sales and Worthless card effects (CHOAM-14 to CHOAM-34). */
import { defineModule, query, signal, withFaction, type CardId, type SeatView } from '../authoring.js';

export const cardDealing = defineModule('card-dealing', withFaction('choam'));

/** The cards that could be discarded for the effect of this Worthless card (NEXUS-63). */
export const cardsForEffect = query<CardId[], CardId, SeatView>('cards-for-effect').inOrder('NEXUS-63');
export const effectDeclared = signal<{ effect: CardId; card: CardId }>('worthless-effect-declared').inOrder('NEXUS-63');
export const worthlessSalesBarred = query<boolean>('worthless-sales-barred').inOrder('HOME-89');

/** La La La has been played on this faction. */
export const freeRevivalStopped = cardDealing.lasting('free-revival-stopped');
