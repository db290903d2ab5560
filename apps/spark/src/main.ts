// Usage: spectral-lda-spark.mjs ROLE THREADS ANSWER_FD REQUEST_FD. Only node_bridge.py starts it.
import { SpectralLdaError } from '@spectral-lda/core';
import { coordinate } from './coordinator.ts';
import { blocksOf, openLink } from './link.ts';
import { TASKS } from './tasks.ts';

const role = process.argv[2];
const [threads, answers, requests] = process.argv.slice(3).map(Number);
const link = openLink(answers, requests);

try {
  const order = link.ask({ op: 'order' }) as Buffer;
  const emit = (key: unknown, block: Uint8Array): void => void link.ask({ op: 'emit', key }, block);
  if (role === 'coordinate') await coordinate(link, JSON.parse(order.toString()));
  else await TASKS[role]({ order, blocks: blocksOf(link), threads, emit });
  link.ask({ op: 'done' });
  process.exit(0);
} catch (error) {
  if (!(error instanceof SpectralLdaError)) throw error;
  link.ask({ op: 'refuse', text: error.message });
  process.exit(1);
}
