import { count, percent } from '../cli/text.js';
import { lineChart } from '../report/charts.js';
import { framePage, section } from '../report/frame.js';
import type { Progress } from './folder.js';

export function trainingPage({ trials, curve }: Progress, start: string, command: string): string {
  const best = trials.findLast(({ kept }) => kept);
  const scores = [{ games: 0, score: 0.5, ci95: [0.5, 0.5] }, ...trials].flatMap(({ games: x, score, ci95 }) => [
    { series: 'Score', x, y: score },
    { series: '95% interval, low', x, y: ci95[0] ?? 0 },
    { series: '95% interval, high', x, y: ci95[1] ?? 1 },
  ]);
  const surprise = curve.map(({ games: x, crossEntropy: y }) => ({ series: 'Cross-entropy', x, y }));
  const doubt = curve.flatMap(({ games: x, entropy: y }) => (y === null ? [] : { series: 'Entropy', x, y }));
  return framePage({
    title: 'Arrakis train report',
    codes: [command],
    figures: {
      Games: count(curve.at(-1)?.games ?? 0),
      'Best model, after': best ? `${count(best.games)} games` : 'No trial yet',
      ...(best && { 'Its score': percent(best.score) }),
    },
    sections: [
      section(
        `Score against ${start}`,
        'Paired matches on seeds that training never plays. One half is no gain.',
        lineChart(scores, 'Games', 'Score', [0, 1]),
        true,
      ),
      section(
        'How well the critic foresees the winner',
        'Lower is better. Knowing nothing gives 1.79 with six players, and 0.69 with two.',
        lineChart(surprise, 'Games', 'Cross-entropy'),
      ),
      section(
        'How widely the model explores',
        'The mean entropy of a step of a choice. At 0 it tries nothing new.',
        lineChart(doubt, 'Games', 'Entropy'),
      ),
    ],
  });
}
