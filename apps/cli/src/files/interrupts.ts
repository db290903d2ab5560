const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/**
 * Runs `work`; a signal meanwhile calls `cleanUp` and then ends the process as it would have.
 * Outside such work no handler is set, so Ctrl-C need not wait for a long step of the fit.
 */
export async function cleaningUpOnSignal<Result>(
  cleanUp: () => void,
  work: () => Promise<Result>,
): Promise<Result> {
  function stopListening(): void {
    for (const signal of SIGNALS) process.off(signal, onSignal);
  }
  function onSignal(signal: NodeJS.Signals): void {
    cleanUp();
    stopListening();
    // Windows cannot raise SIGHUP.
    process.kill(process.pid, process.platform === 'win32' ? 'SIGTERM' : signal);
  }
  for (const signal of SIGNALS) process.on(signal, onSignal);
  try {
    return await work();
  } finally {
    stopListening();
  }
}
