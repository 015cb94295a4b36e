import { earlyRevival } from './early-revival.js';
import { gholas } from './gholas.js';
import { revivalGrants } from './revival-grants.js';
import { revivalIncome } from './revival-income.js';
import { tleilaxuKarama } from './tleilaxu-karama.js';
import { tleilaxuRevival } from './tleilaxu-revival.js';
import { tleilaxu } from './tleilaxu.js';

export const tleilaxuModules = [
  tleilaxu,
  tleilaxuRevival,
  revivalIncome,
  revivalGrants,
  earlyRevival,
  gholas,
  tleilaxuKarama,
];
