#!/usr/bin/env node
import { run } from './program.ts';

// Helper threads and an unread standard input must not keep the process waiting.
run(process.argv).then((status) => process.exit(status));
