import { SpectralLdaError } from '@spectral-lda/core';
import type { Command } from 'commander';
import { mergeTopics, planMerge } from 'spectral-lda';
import { readModel } from '../files/model.ts';
import { addSteeringOptions, openModelDestination } from '../files/steered.ts';
import { collectList } from '../options/parsers.ts';
import { withSession } from '../session.ts';

export function defineMerge(program: Command): void {
  addSteeringOptions(program.command('merge'))
    .summary('make one topic of several')
    .description('Writes the model with each group of topics as one. Topics are numbered afresh.')
    .argument('<groups...>', 'topics by number or name with commas between, such as 2,5 3,7,8')
    .option('-q, --quiet', 'print only warnings and errors')
    .action((modelPath: string, given: string[], flags) =>
      withSession(flags, async (session) => {
        const { model } = await readModel(modelPath);
        const groups = given.map((group) => collectList(group));
        if (groups.every((group) => group.length === 1) && groups.length > 1) {
          throw new SpectralLdaError(
            'INVALID_OPTION',
            `Each group has one topic. To merge them, put commas between: ${groups.join(',')}.`,
          );
        }
        const moves = planMerge(model, groups).flatMap((parts, topic) =>
          parts.length > 1 || parts[0] !== topic ? `${parts.join('+')} -> ${topic}` : [],
        );
        const write = openModelDestination(flags.out, [], session);
        session.say([`New numbers: ${moves.join(', ')}.`, '']);
        await write(mergeTopics(model, groups));
      }),
    );
}
