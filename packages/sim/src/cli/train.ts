import { train, describeTrial, type TrainReport } from '../train/train.js';
import { describeEnding } from './summary.js';
import { exitStatus, withTerminal } from './terminal.js';
import { paragraphs, print } from './text.js';

function describeTraining(report: TrainReport): string {
  const { best, model, page, from, interrupted } = report;
  const isGain = best !== null && best.ci95[0] > 0.5;
  return paragraphs(
    best && `The best model. ${describeTrial(best, from)}${isGain ? '' : ' That shows no sure gain: try more games.'}`,
    [
      model ? `Wrote ${model}. Seat it as learned:${model}.` : 'There is no model until the first trial.',
      `The curves are in ${page}.`,
      interrupted && 'To go on, repeat the command with --resume.',
    ]
      .filter(Boolean)
      .join('\n'),
    describeEnding(report),
  );
}

export async function trainCommand(_: string[], { json, ...options }: Record<string, unknown>): Promise<number> {
  const report = await withTerminal((hooks) => train(options, hooks));
  print(report, json, () => describeTraining(report));
  return exitStatus(report);
}
