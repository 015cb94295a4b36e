import { bureaucrat } from './bureaucrat.js';
import { cardSkills } from './card-skills.js';
import { diplomat } from './diplomat.js';
import { mentatSkill } from './mentat-skill.js';
import { planetologist } from './planetologist.js';
import { rihaniDecipherer } from './rihani-decipherer.js';
import { sandmaster } from './sandmaster.js';
import { skillsAtWork } from './skills-at-work.js';
import { skillsRules } from './skills.js';
import { smuggler } from './smuggler.js';
import { spiceBanker } from './spice-banker.js';
import { sukGraduate } from './suk-graduate.js';

export const leaderSkillModules = [
  skillsRules,
  skillsAtWork,
  cardSkills,
  mentatSkill,
  bureaucrat,
  spiceBanker,
  diplomat,
  sukGraduate,
  rihaniDecipherer,
  sandmaster,
  smuggler,
  planetologist,
];
