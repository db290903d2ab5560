import { type Command, InvalidArgumentError } from 'commander';
import { nameTopics } from 'spectral-lda';
import { readModel } from '../files/model.ts';
import { addSteeringOptions, openModelDestination } from '../files/steered.ts';
import { withSession } from '../session.ts';

type Names = Record<string, string>;

function collectNames(text: string, earlier: Names = {}): Names {
  const at = text.indexOf('=');
  if (at < 1) throw new InvalidArgumentError('Give a topic and its name, such as 3=Sport.');
  return { ...earlier, [text.slice(0, at).trim()]: text.slice(at + 1) };
}

export function defineName(program: Command): void {
  addSteeringOptions(program.command('name'))
    .summary("name a model's topics")
    .description('Writes the model with names, which then show wherever its topics do.')
    .argument('<names...>', 'such as 0=Sport "3=Public health"; 3= takes a name away', collectNames)
    .option('-q, --quiet', 'print only warnings and errors')
    .action((modelPath: string, names: Names, flags) =>
      withSession(flags, async (session) => {
        const named = nameTopics((await readModel(modelPath)).model, names);
        await openModelDestination(flags.out, [], session)(named);
      }),
    );
}
