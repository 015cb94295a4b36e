import { distrans } from './distrans.js';
import { juiceOfSapho } from './juice-of-sapho.js';
import { mirrorWeapon } from './mirror-weapon.js';
import { nullentropyBox } from './nullentropy-box.js';
import { ornithopter } from './ornithopter.js';
import { portableSnooper } from './portable-snooper.js';
import { residualPoison } from './residual-poison.js';
import { semutaDrug } from './semuta-drug.js';
import { stoneBurner } from './stone-burner.js';

/** The tenth card is a Karama like any other (RCARD-46). */
export const richeseCardModules = [
  distrans,
  juiceOfSapho,
  mirrorWeapon,
  portableSnooper,
  ornithopter,
  nullentropyBox,
  semutaDrug,
  residualPoison,
  stoneBurner,
];
