// Draws the icons in public/ from the board's own red king. Needs Chromium; the results are committed.
import { writeFileSync } from 'node:fs';
import { pieceSvg } from '@xq/board';
import { chromium } from 'playwright-core';

const folder = new URL('../public/', import.meta.url);
const svg = pieceSvg({ side: 'red', role: 'king' });
writeFileSync(new URL('icon.svg', folder), svg);

const browser = await chromium.launch({
  executablePath: process.env.XQ_CHROMIUM ?? '/usr/bin/chromium',
});
for (const size of [192, 512]) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(`<body style="margin:10%;background:#8f2a1b;overflow:hidden">${svg}`);
  writeFileSync(new URL(`icon-${size}.png`, folder), await page.screenshot());
}
await browser.close();
