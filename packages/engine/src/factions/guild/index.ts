import { guild } from './guild.js';
import { navigators } from './navigators.js';

export const guildModules = [guild, navigators];
