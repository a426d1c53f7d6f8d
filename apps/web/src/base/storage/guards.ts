// Checks for stored data. A schema library would take a seventh of the first download.
export type Guard<Value> = (value: unknown) => value is Value;

export const isString = (value: unknown): value is string => typeof value === 'string';
export const isBoolean = (value: unknown): value is boolean => typeof value === 'boolean';
export const isNumber = (value: unknown): value is number => Number.isFinite(value);

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function oneOf<const Value>(choices: readonly Value[]): Guard<Value> {
  return (value): value is Value => choices.includes(value as Value);
}

export function between(least: number, most: number): Guard<number> {
  return (value): value is number => isNumber(value) && value >= least && value <= most;
}

export function optional<Value>(guard: Guard<Value>): Guard<Value | undefined> {
  return (value): value is Value | undefined => value === undefined || guard(value);
}

export function arrayOf<Item>(guard: Guard<Item>): Guard<Item[]> {
  return (value): value is Item[] => Array.isArray(value) && value.every((item) => guard(item));
}

export function recordOf<Item>(guard: Guard<Item>): Guard<Record<string, Item>> {
  return (value): value is Record<string, Item> =>
    isObject(value) && Object.values(value).every((item) => guard(item));
}

export function objectOf<Shape>(fields: { [Key in keyof Shape]-?: Guard<Shape[Key]> }) {
  const checks: [string, Guard<unknown>][] = Object.entries(fields);
  return (value: unknown): value is Shape =>
    isObject(value) && checks.every(([key, guard]) => guard(value[key]));
}

/** The value, typed; throws when it has another shape. */
export function checked<Value>(value: unknown, guard: Guard<Value>): Value {
  if (!guard(value)) throw new TypeError('The stored data has the wrong shape');
  return value;
}
