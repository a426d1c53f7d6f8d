import { expect, test } from 'vitest';
import { pickLanguage } from './language.ts';

test.each([
  ['zh-CN', 'hans'],
  ['zh-TW', 'hant'],
  ['zh-Hans-HK', 'hans'],
  ['fr vi-VN en', 'vi'],
  ['de', 'en'],
])('%s reads %s', (preferred, language) =>
  expect(pickLanguage(preferred.split(' '))).toBe(language),
);
