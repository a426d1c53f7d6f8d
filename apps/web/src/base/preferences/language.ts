export const LANGUAGES = ['hans', 'hant', 'en', 'vi'] as const;
export type Language = (typeof LANGUAGES)[number];

export const LANGUAGE_TAGS = { hans: 'zh-Hans', hant: 'zh-Hant', en: 'en', vi: 'vi' } as const;

export const LANGUAGE_NAMES: Record<Language, string> = {
  hans: '简体中文',
  hant: '繁體中文',
  en: 'English',
  vi: 'Tiếng Việt',
};

/** The first of the browser's preferred languages that the page speaks; otherwise English. */
export function pickLanguage(preferred: readonly string[]): Language {
  for (const tag of preferred) {
    const [base, ...rest] = tag.toLowerCase().split(/[-_]/);
    if (base === 'en' || base === 'vi') return base;
    if (base !== 'zh' && base !== 'yue') continue;
    if (rest.includes('hans')) return 'hans';
    const traditional = rest.some((part) => ['hant', 'tw', 'hk', 'mo'].includes(part));
    return traditional || base === 'yue' ? 'hant' : 'hans';
  }
  return 'en';
}
