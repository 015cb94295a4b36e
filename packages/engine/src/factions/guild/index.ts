import { navigators } from './navigators.js';
import { guild } from './shipping.js';

export const guildModules = [guild, navigators];
