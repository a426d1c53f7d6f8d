import type { TimeControl } from '@xq/protocol';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Select } from '../../base/ui/fields.tsx';
import { t } from '../option-messages.ts';
import { MINUTE, PRESETS, SECOND, timeControlName, USUAL_CLOCK } from './time-controls.ts';
import './clock.css';

/** Each field's range is in its own unit. An optional one is switched off by leaving it empty. */
const FIELDS = [
  { name: 'baseMs', label: 'baseMinutes', unit: MINUTE, min: 1, max: 180, isOptional: false },
  {
    name: 'incrementMs',
    label: 'incrementSeconds',
    unit: SECOND,
    min: 0,
    max: 600,
    isOptional: false,
  },
  { name: 'moveLimitMs', label: 'limitSeconds', unit: SECOND, min: 1, max: 3600, isOptional: true },
  {
    name: 'countdownMs',
    label: 'countdownSeconds',
    unit: SECOND,
    min: 1,
    max: 3600,
    isOptional: true,
  },
] as const;

interface NumberProps {
  field: (typeof FIELDS)[number];
  ms: number | null;
  onChange(ms: number | null): void;
}

/** Reports every keystroke: on a touch screen, tapping a button does not end the field's editing. */
function NumberField({
  field: { label, unit, min, max, isOptional },
  ms,
  onChange,
}: NumberProps): VNode {
  const [typed, setTyped] = useState<string>();
  const type = (text: string): void => {
    const count = Number(text);
    setTyped(text);
    onChange(
      isOptional && count <= 0 ? null : Math.round(Math.min(max, Math.max(min, count)) * unit),
    );
  };
  return (
    <label>
      <small>{t(label)}</small>
      <input
        type="number"
        inputmode="numeric"
        {...{ min, max }}
        value={typed ?? (ms === null ? '' : ms / unit)}
        onInput={(event) => type(event.currentTarget.value)}
        onBlur={() => setTyped(undefined)}
      />
    </label>
  );
}

interface ClockFieldProps {
  value: TimeControl | null;
  onChange(value: TimeControl | null): void;
  allowsCustom?: boolean;
}

export function ClockField({ value, onChange, allowsCustom }: ClockFieldProps): VNode {
  const preset = PRESETS.find((each) => timeControlName(each) === timeControlName(value));
  const [isCustom, setCustom] = useState(preset === undefined);
  const presets = PRESETS.map((each) => ({ value: each, label: timeControlName(each) }));
  const options = allowsCustom
    ? [...presets, { value: 'custom' as const, label: t('custom') }]
    : presets;
  const choose = (chosen: TimeControl | null | 'custom'): void => {
    setCustom(chosen === 'custom');
    onChange(chosen === 'custom' ? (value ?? USUAL_CLOCK) : chosen);
  };
  return (
    <>
      <Select<TimeControl | null | 'custom'>
        label={t('clock')}
        options={options}
        value={isCustom || preset === undefined ? 'custom' : preset}
        onChange={choose}
      />
      {isCustom && value && (
        <div class="custom-clock">
          {FIELDS.map((field) => (
            <NumberField
              key={field.name}
              field={field}
              ms={value[field.name]}
              onChange={(ms) => onChange({ ...value, [field.name]: ms })}
            />
          ))}
          <output class="soft">{timeControlName(value)}</output>
        </div>
      )}
    </>
  );
}
