import type { Command } from 'commander';
import type { Input, Model } from 'spectral-lda';
import { addInputOptions, type InputFlags } from '../options/input.ts';
import { addRunOptions, type RunFlags } from '../options/run.ts';
import { type Session, withSession } from '../session.ts';
import { checkDestinations } from './destinations.ts';
import { findInputs } from './inputs.ts';
import { readModel } from './model.ts';

export type ScoringFlags = InputFlags & RunFlags & { readonly out?: string };

/** Completes a command that takes a model and documents, and may write one file. */
export function actOnDocuments<Flags extends ScoringFlags>(
  command: Command,
  run: (model: Model, input: Input, flags: Flags, session: Session) => Promise<void>,
  readsTwice: (flags: Flags) => boolean = () => false,
): void {
  command.argument('<model>', 'the model.npz of a fit, or its folder');
  addInputOptions(command);
  addRunOptions(command);
  command.action((modelPath: string, paths: string[], flags: Flags) =>
    withSession(flags, async (session) => {
      const { model, path } = await readModel(modelPath);
      const inputs = findInputs(paths, flags, session);
      if (flags.out) checkDestinations([flags.out], [path, ...inputs.paths]);
      const input = await inputs.open({ model, again: readsTwice(flags) });
      session.say(inputs.takeNotes());
      await run(model, input, flags, session);
      session.say(inputs.takeNotes());
    }),
  );
}
