import { forecastService } from '../chances/forecasts.ts';
import { ladderService } from '../ladder/play-pair.ts';
import { otherGamesService } from '../load/other-games.ts';
import { gradientService } from '../train/gradient-service.ts';
import { selfPlayService } from '../train/self-play.ts';
import { pairService } from '../tune/play-pair.ts';

/** What a thread can be started to do. Each takes its settings, and gives a function for one job. */
export const SERVICES = {
  selfPlay: selfPlayService,
  gradient: gradientService,
  pair: pairService,
  otherGames: otherGamesService,
  ladder: ladderService,
  forecast: forecastService,
};
