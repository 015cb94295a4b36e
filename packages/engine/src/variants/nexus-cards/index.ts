import { atreidesCard } from './atreides.js';
import { beneGesseritCard } from './bene-gesserit.js';
import { choamCard } from './choam.js';
import { ecazCard } from './ecaz.js';
import { emperorCard } from './emperor.js';
import { fremenCard } from './fremen.js';
import { guildCard } from './guild.js';
import { harkonnenCard, nexusTraitors } from './harkonnen.js';
import { ixianCard } from './ixians.js';
import { moritaniCard } from './moritani.js';
import { nexusDeck } from './nexus-deck.js';
import { nexusDrawing } from './nexus-drawing.js';
import { nexusPlay, NexusPlay } from './nexus-play.js';
import { richeseCard } from './richese.js';
import { tleilaxuCard } from './tleilaxu.js';

/** Every option of every card. */
const NEXUS_PLAYS: readonly NexusPlay[] = [
  ...atreidesCard,
  ...beneGesseritCard,
  ...emperorCard,
  ...fremenCard,
  ...guildCard,
  ...harkonnenCard,
  ...ixianCard,
  ...tleilaxuCard,
  ...choamCard,
  ...richeseCard,
  ...ecazCard,
  ...moritaniCard,
];

export const nexusCardModules = [nexusDeck, nexusDrawing, nexusPlay, nexusTraitors, ...NEXUS_PLAYS];
