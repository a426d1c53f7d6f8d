import type { TimeControl } from '@xq/protocol';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Select } from '../../base/ui/fields.tsx';
import { t as words } from '../../game/messages.ts';
import { clockName } from '../../game/options.tsx';
import { t } from './messages.ts';

const SECOND = 1000;
const MINUTE = 60 * SECOND;

function control(
  minutes: number,
  increment: number,
  limit?: number,
  countdown?: number,
): TimeControl {
  return {
    baseMs: minutes * MINUTE,
    incrementMs: increment * SECOND,
    moveLimitMs: limit ? limit * SECOND : null,
    countdownMs: countdown ? countdown * SECOND : null,
  };
}

export const USUAL_CLOCK = control(10, 5);
const PRESETS = [
  null,
  control(3, 2),
  control(5, 3),
  USUAL_CLOCK,
  control(10, 0, 60),
  control(20, 0, 180, 30),
];

/** Each field's label, its unit, and its range in that unit. An empty limit or countdown is none. */
const FIELDS = [
  ['baseMs', 'baseMinutes', MINUTE, 1, 180],
  ['incrementMs', 'incrementSeconds', SECOND, 0, 600],
  ['moveLimitMs', 'limitSeconds', SECOND, 1, 3600],
  ['countdownMs', 'countdownSeconds', SECOND, 1, 3600],
] as const;

export function timeControlName(clock: TimeControl | null): string {
  const limit = clock?.moveLimitMs && t('moveLimit', { seconds: clock.moveLimitMs / SECOND });
  const countdown = clock?.countdownMs && t('countdown', { seconds: clock.countdownMs / SECOND });
  return [clockName(clock), limit, countdown].filter(Boolean).join(' · ');
}

interface ClockFieldProps {
  value: TimeControl | null;
  onChange(value: TimeControl | null): void;
  allowsCustom?: boolean;
}

export function ClockField({ value, onChange, allowsCustom }: ClockFieldProps): VNode {
  const [isCustom, setCustom] = useState(false);
  const presets = PRESETS.map((preset) => ({ value: preset, label: timeControlName(preset) }));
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
        label={words('clock')}
        options={options}
        value={isCustom ? 'custom' : value}
        onChange={choose}
      />
      {isCustom && value && (
        <div class="custom-clock">
          {FIELDS.map(([field, label, unit, least, most]) => (
            <label key={field}>
              <small>{t(label)}</small>
              <input
                type="number"
                inputmode="numeric"
                min={least}
                max={most}
                value={value[field] === null ? '' : value[field] / unit}
                onChange={({ currentTarget: { valueAsNumber: typed } }) => {
                  const isNone = !typed && (field === 'moveLimitMs' || field === 'countdownMs');
                  const clamped = Math.min(most, Math.max(least, Math.round(typed || 0)));
                  onChange({ ...value, [field]: isNone ? null : clamped * unit });
                }}
              />
            </label>
          ))}
        </div>
      )}
    </>
  );
}
