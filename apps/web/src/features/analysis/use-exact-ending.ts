import type { Game } from '@xq/rules';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { toast } from '../../base/ui/toast.tsx';
import { exactEndings, planFor, type TablePlan } from '../../game/tables/exact-endings.ts';
import type { ExactAnswers } from '../../game/tables/table-service.ts';
import { t } from './exact-messages.ts';

export interface ExactEnding {
  plan: TablePlan;
  isWaiting: boolean;
  answers?: ExactAnswers;
}

/** Nothing unless the position has few enough pieces for an endgame table. */
export function useExactEnding(game: Game, isWanted: boolean): ExactEnding | undefined {
  const plan = useMemo(() => (isWanted ? planFor(game) : undefined), [game, isWanted]);
  const choices = exactEndings.choices.value;
  const [found, setFound] = useState<{ game: Game; choices: unknown; answers?: ExactAnswers }>();
  useEffect(() => {
    if (!plan) return undefined;
    let isCurrent = true;
    const show = (answers?: ExactAnswers): void =>
      void (isCurrent && setFound({ game, choices, answers }));
    exactEndings.answer(game).then(show, () => {
      toast(t('failed'));
      show();
    });
    return () => {
      isCurrent = false;
    };
  }, [plan, choices]);
  const isFound = found?.game === game && found.choices === choices;
  return plan && { plan, isWaiting: !isFound, answers: isFound ? found.answers : undefined };
}
