import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { Engine } from '@xq/engine';
import { Command } from 'commander';
import type { Page } from 'playwright-core';
import { ROOT } from '../data.ts';
import { median } from '../stats.ts';
import { bundled } from './bundle.ts';
import { onPhone } from './phone.ts';
import { POSITIONS } from './positions.ts';
import { report } from './report.ts';

const DIST = join(ROOT, 'apps/web/dist');
const DRAG_MS = 3000;
/** Tasks this near a move belong to making and drawing it. */
const MOVE_MARGIN_MS = 300;

/** Everything that the page had asked for when the board appeared. */
async function firstLoadKilobytes(page: Page, url: string): Promise<number> {
  const files = ['index.html'];
  page.on('request', (request) => files.push(new URL(request.url()).pathname));
  await page.addInitScript(() => {
    new MutationObserver((_, observer) => {
      if (!document.querySelector('[data-square]')) return;
      observer.disconnect();
      console.log('board');
    }).observe(document, { childList: true, subtree: true });
  });
  const loaded = page
    .waitForEvent('console')
    .then(() => files.filter((file) => /\.\w+$/.test(file)));
  await page.goto(url);
  return (
    (await loaded).reduce((sum, file) => sum + gzipSync(readFileSync(join(DIST, file))).length, 0) /
    1000
  );
}

async function framesWhileDragging(page: Page): Promise<number> {
  const box = await page.locator('[data-square=h2]').boundingBox();
  if (!box) throw new Error('the board is not there');
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  await page.mouse.move(x, y);
  await page.mouse.down();
  const frames = page.evaluate(async (durationMs) => {
    let count = 0;
    for (const start = performance.now(); performance.now() - start < durationMs; count++) {
      await new Promise(requestAnimationFrame);
    }
    return count;
  }, DRAG_MS);
  for (const start = performance.now(); performance.now() - start < DRAG_MS; ) {
    const angle = (performance.now() - start) / 300;
    await page.mouse.move(x - 100 + 100 * Math.cos(angle), y + 80 * Math.sin(angle));
  }
  await page.mouse.move(x, y);
  await page.mouse.up();
  await page.keyboard.press('Escape');
  return (1000 * (await frames)) / DRAG_MS;
}

/** The longest task over 50 ms while the top level thinks, and with the two moves drawn around that. */
async function longestTasks(page: Page, url: string): Promise<number[]> {
  await page.goto(`${url}/#/?fen=${encodeURIComponent(POSITIONS[1])}`);
  await page.getByLabel('Grandmaster').check();
  await page.getByRole('button', { name: 'Start', exact: true }).click();
  await page.click('[data-square=a3]');
  const watch = await page.evaluateHandle(() => {
    const tasks: PerformanceEntry[] = [];
    const drawnAt: number[] = [];
    const observer = new PerformanceObserver((list) => tasks.push(...list.getEntries()));
    observer.observe({ type: 'longtask' });
    new MutationObserver(() => {
      const plies = document.querySelectorAll('.moves li button').length;
      if (plies > drawnAt.length) drawnAt.push(performance.now());
    }).observe(document, { childList: true, subtree: true });
    return { tasks, drawnAt };
  });
  await page.click('[data-square=a4]');
  await page.waitForTimeout(8000);
  return watch.evaluate(({ tasks, drawnAt: [asked, answered] }, marginMs) => {
    if (!(answered - asked > 4 * marginMs)) throw new Error('the computer did not think for long');
    const between = tasks.filter(
      ({ startTime }) => startTime > asked + marginMs && startTime < answered - marginMs,
    );
    return [between, tasks].map((some) => Math.max(0, ...some.map(({ duration }) => duration)));
  }, MOVE_MARGIN_MS);
}

/** On the page's own thread, since Chromium does not throttle workers. It includes a search of 100 ms. */
async function msToFirstMove(page: Page): Promise<number> {
  const body = await bundled('@xq/engine');
  await page.route('**/bench.html', (route) => route.fulfill({ contentType: 'text/html' }));
  await page.route('**/bench.js', (route) =>
    route.fulfill({ contentType: 'text/javascript', body }),
  );
  await page.goto(new URL('/bench.html', page.url()).href);
  return page.evaluate(async (address) => {
    const start = performance.now();
    const loaded: { Engine: typeof Engine } = await import(address);
    if (!new loaded.Engine().search({ timeMs: 100 }).move) throw new Error('there was no move');
    return performance.now() - start;
  }, '/bench.js');
}

/** Thousands of nodes a second in the page's own worker, and here, taking turns. */
async function engineSpeeds(page: Page): Promise<number[]> {
  const url = page
    .workers()
    .map((worker) => worker.url())
    .find((address) => address.includes('engine'));
  const worker = await page.evaluateHandle((address) => new Worker(address ?? ''), url);
  const engine = new Engine();
  const speeds: [number[], number[]] = [[], []];
  for (const fen of POSITIONS) {
    const request = { fen, timeMs: 1000 };
    const { nodes, timeMs } = await worker.evaluate((thread, asked) => {
      thread.postMessage({ type: 'think', id: 0, request: asked, helpers: 0 });
      return new Promise<{ nodes: number; timeMs: number }>((resolve) => {
        thread.onmessage = ({ data }) => data.type === 'result' && resolve(data.result);
      });
    }, request);
    const here = await engine.think(request);
    speeds[0].push(nodes / timeMs);
    speeds[1].push(here.nodes / here.timeMs);
  }
  return speeds.map(median);
}

export const clientBench = new Command('client')
  .description(
    "The page's first load, and its smoothness on a phone-sized screen with the CPU throttled 4×",
  )
  .action(() =>
    onPhone(async (page, url) => {
      report(
        'loaded before the board can be played, gzipped',
        await firstLoadKilobytes(page, url),
        'KB',
        '90',
      );
      await page.waitForTimeout(2000);
      const devtools = await page.context().newCDPSession(page);
      await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
      report('frames a second while dragging', await framesWhileDragging(page), '', '60');
      const [thinking, moving] = await longestTasks(page, url);
      report('longest task over 50 ms while the engine thinks', thinking, 'ms', 'none');
      report('the same, with the two moves being made and drawn', moving, 'ms', 'none');
      await devtools.send('Emulation.setCPUThrottlingRate', { rate: 1 });
      const [inPage, inNode] = await engineSpeeds(page);
      report(
        `the engine in Chromium against Node (${Math.round(inNode)} k nodes/s)`,
        inPage / inNode,
        '×',
        '0.8',
      );
      await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
      report('from loading the engine to its first move', await msToFirstMove(page), 'ms', '1000');
    }),
  );
