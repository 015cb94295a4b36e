import { FACTION_IDS, legalModules, MODULE_IDS, MODULES, nameOf, type FactionId, type ModuleId } from '@arrakis/engine';
import type { Settings } from '@arrakis/table/protocol';
import type { ReactElement } from 'react';
import { Emblem } from '../art/Emblem';
import { Glyph } from '../art/Glyph';
import { liveryStyle } from '../art/palette';
import { PACES } from '../lore/bots';
import { FACTION_LORE } from '../lore/factions';
import { Check, Select } from '../ui/bits';
import { isAllowedIn } from './HouseRuleOptions';

export type Options = Pick<Settings, 'rules' | 'modules' | 'houseRules' | 'pool' | 'turns' | 'paceMs'>;

const TURNS = Array.from({ length: 15 }, (_, i) => [i + 1, String(i + 1)] as const);
const RULES = [
  ['basic', 'Basic'],
  ['advanced', 'Advanced'],
] as const;

interface Props {
  options: Options;
  disabled?: boolean;
  onChange(change: Partial<Options>): void;
}

export function GameOptions({ options, disabled, onChange }: Props): ReactElement {
  const { rules, modules, houseRules } = options;
  const legal: readonly ModuleId[] = legalModules(rules);
  const allOn = legal.every((id) => modules.includes(id));
  const setRules = (next: Options['rules']): void =>
    onChange({
      rules: next,
      modules: modules.filter((id) => legalModules(next).includes(id)),
      ...(houseRules && { houseRules: houseRules.filter((id) => isAllowedIn(next, id)) }),
    });

  return (
    <section className="panel stack">
      <h2>Rules</h2>
      <div className="options-row">
        <Select label="Rules" value={rules} options={RULES} disabled={disabled} onChange={setRules} />
        <Select
          label="Turns"
          value={options.turns}
          options={TURNS}
          disabled={disabled}
          onChange={(turns) => onChange({ turns })}
        />
        <Select
          label="Bot pace"
          value={options.paceMs}
          options={PACES}
          disabled={disabled}
          onChange={(paceMs) => onChange({ paceMs })}
        />
      </div>
      <p className="muted small">
        {rules === 'basic'
          ? 'Basic is the best first game: one spice blow a turn, and battles cost no spice.'
          : 'Advanced adds a second spice blow, city income, spice for battles, and more powers for every faction.'}
      </p>
      <div className="row">
        <h2 className="grow">Modules</h2>
        <button className="button" disabled={disabled} onClick={() => onChange({ modules: allOn ? [] : [...legal] })}>
          {allOn ? 'No modules' : 'All modules'}
        </button>
      </div>
      <div className="stack tight">
        {MODULE_IDS.map((id) => (
          <Check
            key={id}
            label={MODULES[id].name}
            note={MODULES[id].adds}
            checked={modules.includes(id)}
            disabled={disabled || !legal.includes(id)}
            onChange={(on) => onChange({ modules: on ? [...modules, id] : modules.filter((other) => other !== id) })}
          />
        ))}
      </div>
    </section>
  );
}

interface GridProps {
  label: string;
  chosen: readonly FactionId[];
  isDisabled?(faction: FactionId): boolean;
  onPick(faction: FactionId): void;
}

export function FactionGrid({ label, chosen, isDisabled, onPick }: GridProps): ReactElement {
  return (
    <div className="faction-grid" role="group" aria-label={label}>
      {FACTION_IDS.map((faction) => (
        <button
          key={faction}
          style={liveryStyle(faction)}
          aria-pressed={chosen.includes(faction)}
          disabled={isDisabled?.(faction)}
          onClick={() => onPick(faction)}
        >
          <Emblem faction={faction} size={44} />
          <span>
            <strong>{nameOf('faction', faction)}</strong>
            <small>{FACTION_LORE[faction].pitch}</small>
          </span>
          {chosen.includes(faction) && <Glyph name="check" weight={3} />}
        </button>
      ))}
    </div>
  );
}
