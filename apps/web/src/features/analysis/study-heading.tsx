import type { VNode } from 'preact';
import { common } from '../../base/i18n/common.ts';
import { link } from '../../base/router.ts';
import { library, studyIdOf } from '../../game/library/library.ts';
import { shownRecord, titleOf } from '../../game/library/titles.ts';
import { UnsavedMark } from '../../game/library/unsaved-mark.tsx';
import { t } from './messages.ts';
import type { OpenGame } from './open-game.ts';

/** The title, and the way from a played game to its study and back. */
export function StudyHeading({ game }: { game: OpenGame }): VNode {
  const [entry, root] = [game.entry.value, game.root.value];
  const record = shownRecord(entry);
  const other = entry === root ? library.get(studyIdOf(entry.id)) : root;
  return (
    <div class="study-heading">
      <p class="study-title">
        {Object.keys(record.tags).length > 0 ? titleOf(record) : common('analysis')}
      </p>
      <UnsavedMark id={entry.id} />
      {other && (
        <a href={link('analysis', { game: other.id })}>
          {t(other === root ? 'asPlayed' : 'yourStudy')}
        </a>
      )}
    </div>
  );
}
