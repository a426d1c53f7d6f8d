import { fileURLToPath } from 'node:url';
import { Engine } from '@xq/engine';
import { Position } from '@xq/rules/core';
import { Tablebase, tablesNeeded } from '@xq/tablebase';
import { Command } from 'commander';
import { compareEnding, readExactEndings } from '../exact-endings.ts';
import { secondsOf } from '../stats.ts';
import { megabytesOf, report, reportFaults } from './report.ts';

const CHARIOT_ENDING = 'KRvKAABB';

async function secondsFor(work: () => Promise<unknown>): Promise<number> {
  const startedAt = performance.now();
  await work();
  return (performance.now() - startedAt) / 1000;
}

/** In a worker of an empty page. The memory is the peak of the page's process. */
async function reportChromium(): Promise<void> {
  const { outputFiles } = await (await import('esbuild')).build({
    entryPoints: [fileURLToPath(import.meta.resolve('@xq/tablebase'))],
    bundle: true,
    minify: true,
    globalName: 'xq',
    write: false,
  });
  const store = '{ read() {}, write() {} }';
  const script = `${outputFiles[0].text};
    new xq.Tablebase().build('${CHARIOT_ENDING}', { store: ${store} }).then(() => postMessage(0));`;
  const browser = await (await import('@xq/launchers/chromium')).launchChromium();
  try {
    const page = await browser.newPage();
    const seconds = await secondsFor(() =>
      page.evaluate((source) => {
        const worker = new Worker(URL.createObjectURL(new Blob([source])));
        return new Promise((resolve, reject) => {
          worker.onmessage = () => resolve(undefined);
          worker.onerror = ({ message }) => reject(new Error(message));
        });
      }, script),
    );
    const session = await browser.newBrowserCDPSession();
    const { processInfo } = await session.send('SystemInfo.getProcessInfo');
    const pages = processInfo.filter(({ type }) => type === 'renderer');
    report('the same in Chromium', seconds, 's', '20');
    report('peak memory', Math.max(...pages.map(({ id }) => megabytesOf(id, 'peak'))), 'MB', '300');
  } finally {
    await browser.close();
  }
}

/** At the root of a table, each node is one probe. The time includes making its move. */
function reportProbes(tablebase: Tablebase, fens: readonly string[]): void {
  let probes = 0;
  const valueAt = (squares: Uint8Array, side: number): number => {
    probes++;
    return tablebase.valueAt(squares, side);
  };
  const engine = new Engine({ tables: { valueAt } });
  const seconds = secondsOf(() => {
    for (const fen of fens) engine.search({ fen, depth: 100 });
  });
  report('a probe from the engine, with the search round it', (1e6 * seconds) / probes, 'µs', '2');
  const positions = fens.map((fen) => Position.fromFen(fen));
  const alone = secondsOf(() => {
    for (let round = 0; round < 1000; round++) {
      for (const { squares, side } of positions) tablebase.valueAt(squares, side);
    }
  });
  report('a probe alone', (1e3 * alone) / positions.length, 'µs');
}

export const tablebaseBench = new Command('tablebase')
  .description("Generating and probing endgame tables, and their agreement with chessdb's")
  .action(async () => {
    const endings = readExactEndings();
    const tablebase = new Tablebase();
    let bytes = 0;
    const store = {
      read: () => undefined,
      write(_material: string, file: Uint8Array): void {
        bytes += file.length;
      },
    };
    let seconds = await secondsFor(() => tablebase.build(CHARIOT_ENDING, { store }));
    report(`${CHARIOT_ENDING} with all that it needs`, seconds, 's', '20');
    report('peak memory', megabytesOf(process.pid, 'peak'), 'MB', '300');
    await reportChromium();

    const materials = new Set(endings.map(({ material }) => material));
    const tables = new Map(
      [...materials].flatMap(tablesNeeded).map((table) => [table.material, table]),
    );
    const rates = new Map<string, number>();
    for (const { material, positions } of tables.values()) {
      if (tablebase.materials.includes(material)) continue;
      const spent = await secondsFor(() => tablebase.build(material, { store }));
      seconds += spent;
      if (positions > 500_000)
        rates.set(`${material}, ${positions} positions`, (1e6 * spent) / positions);
    }
    const positions = [...tables.values()].reduce((sum, table) => sum + table.positions, 0);
    report(
      `${materials.size} materials: ${tables.size} tables, ${positions} positions`,
      seconds / 60,
      'min',
      '15',
    );
    report('peak memory', megabytesOf(process.pid, 'peak'), 'MB', '2000');
    report('their files', bytes / 1e6, 'MB');
    const byRate = [...rates].sort(([, a], [, b]) => a - b);
    for (const [label, rate] of [byRate[0], ...byRate.slice(-1), ...[...rates].slice(-1)]) {
      report(label, rate, 'µs each');
    }

    const agreements = endings.map((ending) => compareEnding(tablebase, ending));
    const count = (kind: string): number => agreements.filter((one) => one === kind).length;
    report(`of ${endings.length} positions: the same result and plies`, count('same'), '');
    report('the same result, but chessdb does not count to mate', count('shorter'), '');
    for (const [at, { fen }] of endings.entries())
      if (agreements[at] === 'different') console.error(fen);
    reportFaults('different', count('different'));
    const draws = endings.filter(({ result }) => result === 'draw');
    reportProbes(
      tablebase,
      draws.map(({ fen }) => fen),
    );
  });
