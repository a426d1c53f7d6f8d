import { readFileSync } from 'node:fs';
import { Engine } from '@xq/engine';
import { parseMove } from '@xq/notation';
import { Game, START_FEN } from '@xq/rules';
import { expect, test } from 'vitest';
import {
  atOnce,
  clickMove,
  movesOf,
  pliesOf,
  press,
  resign,
  soon,
  startFrom,
  useSite,
} from './pages.ts';

const { startServer, open } = useSite();

test('a whole game against the computer, by clicking', async () => {
  const page = await open((await startServer()).url);
  await startFrom(page, START_FEN, 'Novice');
  const engine = new Engine();
  const game = new Game();
  while (!game.isGameOver()) {
    if (game.turn() === 'red')
      await clickMove(page, engine.search({ moves: game.history(), nodes: 100_000 }).move);
    await soon(() => pliesOf(page)).toBeGreaterThan(game.ply());
    game.play(parseMove(game.fen(), (await movesOf(page))[game.ply()]));
  }
  await soon(() => page.locator('.result').innerText()).toMatch(/You win\s+(Checkmate|Stalemate)/);
  await soon(() => page.workers().length).toBe(2);
  // The win counts once, and still does after the resignation of a game with a hint.
  await page.getByRole('link', { name: /^Rating \d+$/ }).waitFor();
  await press(page, 'Play step 6');
  await press(page, 'Hint');
  await page.getByText('Unranked').waitFor();
  await clickMove(page, 'h2e2');
  await resign(page);
  await page.waitForSelector('.result');
  await page.goto(`${page.url().split('#')[0]}#/progress`);
  await page.reload();
  await page.getByText('1 won, 0 drawn, 0 lost').waitFor();
  await page.getByRole('link', { name: 'Play step 6' }).click();
  await soon(() => page.getByRole('slider').inputValue()).toBe('6');
  await press(page, 'Close');
  await page.getByRole('link', { name: 'Games' }).click();
  await page.getByText('You – Computer · Novice').click();
  await soon(() => page.locator('.tree button').count()).toBe(game.ply());
}, 240_000);

test('by keyboard: a typed move, a refusal, the opening, a hint, undo, and a reload', async () => {
  const page = await open((await startServer()).url);
  await page.waitForSelector('[data-square]');
  await page.keyboard.press('/');
  await page.waitForSelector('.move-input input:focus');
  await page.keyboard.type('b0d1\n');
  await page.getByText("The horse's leg is blocked.").waitFor();
  await page.keyboard.type('C2=5\n');
  await soon(() => pliesOf(page)).toBe(2);
  await soon(async () => (await movesOf(page))[0]).toBe('C2=5');
  await soon(() => page.locator('#announcer').textContent()).toMatch(/^black \w+, \w\d to \w\d/);
  await page.getByText(/Central Cannon|Direction Cannons/).waitFor();
  await page.reload();
  await soon(() => pliesOf(page)).toBe(2);
  await page.keyboard.press('h');
  await soon(() => page.locator('#announcer').textContent()).toMatch(/^Try /);
  await page.keyboard.press('u');
  await soon(() => pliesOf(page)).toBe(0);
});

test('a forfeiting move is asked about first, and the ruling is explained', async () => {
  const page = await open((await startServer()).url);
  await startFrom(page, '4k4/9/9/9/4R4/9/9/9/9/5K3 b', 'Two players');
  for (const move of 'e9d9 e5d5 d9e9 d5e5 e9d9 e5d5 d9e9 d5e5'.split(' '))
    await clickMove(page, move);
  await press(page, 'Cancel');
  await soon(() => pliesOf(page)).toBe(7);
  await clickMove(page, 'd5e5');
  await press(page, 'Play it and lose');
  await soon(() => page.locator('.result').innerText()).toMatch(
    /Black wins\s+Perpetual check loses\s+Red gave check on every move/,
  );
});

test('with no Worker, no WebAssembly and no storage, the computer still plays', async () => {
  const page = await open((await startServer()).url, {}, () => {
    globalThis.Worker = globalThis.WebAssembly = undefined;
    Object.defineProperty(globalThis, 'localStorage', { get: () => document.querySelector('!') });
  });
  await startFrom(page, '3k5/9/9/r8/9/9/9/9/9/R3K4 w', 'Advanced');
  await clickMove(page, 'a0a1');
  await soon(() => movesOf(page)).toEqual(['R9+1', expect.stringMatching(/^R/)]);
  await page.getByText('storage is full or switched off').waitFor();
});

test('what version 1 stored still opens, and damage is set aside', async () => {
  const page = await open(`${(await startServer()).url}/healthz`);
  const stored = JSON.parse(
    readFileSync(new URL('fixtures/storage-1.json', import.meta.url), 'utf8'),
  );
  await page.evaluate(
    (items) =>
      Object.entries(items).map(([key, value]) => localStorage.setItem(key, JSON.stringify(value))),
    stored,
  );
  await page.goto(page.url().replace('healthz', ''));
  await soon(() => movesOf(page)).toEqual(['C2=5', 'H8+7']);
  await page.getByRole('link', { name: 'Ván cờ' }).click();
  await page.getByText('Ming – Lan').click();
  await page.getByText('the main line').waitFor();
  await atOnce(() => page.locator('.toast').count()).toBe(0);
  await page.evaluate(() => localStorage.setItem('xq.game', '{broken'));
  await page.goto(page.url().split('#')[0]);
  await page.locator('.toast').waitFor();
  await soon(() => page.evaluate(() => localStorage.getItem('xq.damaged.game.1'))).toBe('{broken');
});
