/** Prints a measured figure, with its target if it has one. */
export function report(label: string, value: number, unit: string, target?: string): void {
  const text = value.toLocaleString('en', { maximumFractionDigits: Math.abs(value) < 100 ? 2 : 0 });
  console.log(
    `${label.padEnd(52)} ${text.padStart(11)} ${unit}${target ? `  (target: ${target})` : ''}`,
  );
}

export function peakMegabytes(): number {
  return process.resourceUsage().maxRSS / 1024;
}
