/** Under this, a clock turns red and sounds once. */
export const LOW_TIME_MS = 20_000;
const TENTHS_BELOW_MS = 10_000;

const twoDigits = (value: number): string => String(value).padStart(2, '0');

/** `1:05:00`, `4:07`, and `0:09.3` in the last ten seconds. Rounded up: zero means no time. */
export function formatClock(ms: number): string {
  const tenths = Math.ceil(Math.max(0, ms) / 100);
  if (tenths * 100 < TENTHS_BELOW_MS) return `0:0${(tenths / 10).toFixed(1)}`;
  const seconds = Math.ceil(ms / 1000);
  const minutes = Math.floor(seconds / 60);
  const head = minutes >= 60 ? `${Math.floor(minutes / 60)}:${twoDigits(minutes % 60)}` : minutes;
  return `${head}:${twoDigits(seconds % 60)}`;
}

/** How long a running clock keeps its present face. */
export function msToNextFace(ms: number): number {
  const step = ms <= TENTHS_BELOW_MS ? 100 : 1000;
  return ms % step || step;
}
