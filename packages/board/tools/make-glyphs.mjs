// Writes src/sets/*.generated.ts: character outlines from LXGW WenKai Bold, as SVG path data.
import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { create } from 'fontkit';

/** Units to the em. At 300, rounding stays under a fifth of a pixel on a board 2,000 px wide. */
const EM = 300;
const FONT = '@fontsource/lxgw-wenkai/files/lxgw-wenkai-latin-700-normal.woff2';
const FILES = {
  common: '仕相炮兵士象卒楚河界',
  traditional: '帥傌俥將馬車砲漢',
  simplified: '帅马车将汉',
  labels: '一二三四五六七八九0123456789abcdefghi',
};
const LETTERS = { moveTo: 'm', lineTo: 'l', quadraticCurveTo: 'q', bezierCurveTo: 'c' };

const font = create(readFileSync(createRequire(import.meta.url).resolve(FONT)));

/** The outline around the origin, in relative commands, which compress far better. */
function outline(character) {
  const { path, bbox } = font.glyphForCodePoint(character.codePointAt(0));
  const scale = EM / font.unitsPerEm;
  const centreX = (bbox.minX + bbox.maxX) / 2;
  // Letters and digits share a baseline; a Chinese character is centred on its own ink.
  const centreY = /\w/.test(character) ? font.unitsPerEm / 3 : (bbox.minY + bbox.maxY) / 2;
  let pen = [0, 0];
  let start = pen;
  let data = '';
  for (const { command, args } of path.commands) {
    if (command === 'closePath') {
      data += 'z';
      pen = start;
      continue;
    }
    const point = args.map((value, i) =>
      Math.round((i % 2 ? centreY - value : value - centreX) * scale),
    );
    const steps = point.map((value, i) => value - pen[i % 2]);
    if (command !== 'moveTo' && steps.every((step) => step === 0)) continue;
    data += LETTERS[command] + steps.join(' ').replaceAll(' -', '-');
    pen = point.slice(-2);
    if (command === 'moveTo') start = pen;
  }
  return data;
}

for (const [name, characters] of Object.entries(FILES)) {
  const rows = [...characters].map((character) => `  '${character}': '${outline(character)}',\n`);
  writeFileSync(
    new URL(`../src/sets/${name}.generated.ts`, import.meta.url),
    '// Made by tools/make-glyphs.mjs from LXGW WenKai (SIL Open Font License 1.1, see OFL.txt).\n' +
      `export const ${name.toUpperCase()} = {\n${rows.join('')}};\n`,
  );
}
