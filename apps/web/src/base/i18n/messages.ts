import { computed } from '@preact/signals';
import { type Language, pickLanguage } from '../preferences/language.ts';
import { settings } from '../preferences/settings.ts';

/** The language in use. A component that reads it, or calls a translator, follows a change. */
export const language = computed<Language>(() => {
  const chosen = settings.value.language;
  return chosen === 'auto' ? pickLanguage(globalThis.navigator?.languages ?? []) : chosen;
});

/** Sentences as one text, without those that are missing. Chinese puts no space between them. */
export function paragraph(...sentences: (string | false | undefined)[]): string {
  const isChinese = language.value === 'hans' || language.value === 'hant';
  return sentences.filter(Boolean).join(isChinese ? '' : ' ');
}

type Placeholder<Text> = Text extends `${string}{${infer Name}}${infer Rest}`
  ? Name | Placeholder<Rest>
  : never;

/** A text with all the placeholders of the English one. */
type Translation<English> = English extends `${string}{${infer Name}}${infer Rest}`
  ? `${string}{${Name}}${string}` & Translation<Rest>
  : string;

type Catalogue = Record<string, Record<Language, string>>;

type Values<Text> = [Placeholder<Text>] extends [never]
  ? []
  : [values: Record<Placeholder<Text>, string | number>];

export type Translator<Messages extends Catalogue> = <Key extends keyof Messages>(
  key: Key,
  ...values: Values<Messages[Key]['en']>
) => string;

/**
 * Makes a feature's translator: `t('wins', { side })`. A missing language, a translation that
 * drops a `{placeholder}` and a call that omits one all fail the type check. After a `{count}`,
 * English writes its plurals as `move(s)`.
 */
export function defineMessages<const Messages extends Catalogue>(
  messages: Messages & {
    [Key in keyof Messages]: Record<Language, Translation<Messages[Key]['en']>>;
  },
): Translator<Messages> {
  return (key, ...[values]) => {
    const known: Record<string, string | number> = values ?? {};
    const plural = known.count === 1 ? '' : 's';
    const text = String(messages[key][language.value]).replace(/\b\(s\)/g, plural);
    return text.replace(/\{(\w+)\}/g, (whole, name: string) => String(known[name] ?? whole));
  };
}
