import type { LibraryEntry } from './entry.ts';

/** The levels as version 1 wrote them into the players' names, in each of its languages. */
const LEVEL_NAMES = [
  ['Beginner', '入门', '入門', 'Nhập môn'],
  ['Novice', '初级', '初級', 'Sơ cấp'],
  ['Intermediate', '中级', '中級', 'Trung cấp'],
  ['Advanced', '高级', '高級', 'Cao cấp'],
  ['Master', '大师', '大師', 'Đại sư'],
  ['Grandmaster', '宗师', '宗師', 'Tông sư'],
];
const PERSON_NAMES = /^(You|你|Bạn|Red|Black|红方|紅方|黑方|Đỏ|Đen)$/;

/** Version 1 named the players of a game on this device in the language of the moment. */
export function fromVersion1(entry: LibraryEntry): LibraryEntry {
  const isLocal =
    entry.kind === 'study' ? entry.id.startsWith('study-game-') : entry.kind !== 'online';
  if (!isLocal) return entry;
  const tags = { ...entry.record.tags };
  const levels: LibraryEntry['levels'] = {};
  for (const [side, tag] of [
    ['red', 'Red'],
    ['black', 'Black'],
  ] as const) {
    const level = LEVEL_NAMES.findIndex((names) => names.includes(tags[tag]?.split(' · ')[1])) + 1;
    if (level > 0) levels[side] = level;
    if (level > 0 || PERSON_NAMES.test(tags[tag])) delete tags[tag];
  }
  return { ...entry, record: { ...entry.record, tags }, levels };
}
