import type { MoveKind, Pattern } from '@xq/rules';
import { CHINESE_KINDS, chinesePattern } from '@xq/rules/explain';
import { language } from '../../base/i18n/messages.ts';
import { readsChinese } from '../wording.ts';
import { offence as words } from './offence-messages.ts';

const SIMPLIFIED = '将杀闲长车无联着';
const TRADITIONAL = '將殺閒長車無聯著';

/** A rule book's term in the reader's script. Those who read no Chinese get the simplified one. */
function inScript(term: string): string {
  if (language.value !== 'hant') return term;
  return [...term].map((letter) => TRADITIONAL[SIMPLIFIED.indexOf(letter)] ?? letter).join('');
}

/** 将, 杀, 捉 or 闲. */
export function kindCharacter(kind: MoveKind): string {
  return inScript(CHINESE_KINDS[kind]);
}

export function patternCharacters(pattern: Pattern): string {
  return inScript(chinesePattern(pattern));
}

/** What players call one side's play in a repetition. */
export function patternText(pattern: Pattern): string {
  if (readsChinese()) return patternCharacters(pattern);
  const { kinds, target, joint, scattered } = pattern;
  if (scattered) return words('scattered');
  if (kinds.length > 1) {
    const names = [...new Set(kinds)].map((kind) => words(`${kind}s`));
    return words('inTurn', { kinds: new Intl.ListFormat(language.value).format(names) });
  }
  const text = words(target ? `chasing-${target}` : `always-${kinds[0]}`);
  return joint ? words('jointly', { chase: text }) : text;
}
