#!/usr/bin/env node
import { Runner } from '../runner/runner.ts'

// The first thread starts while this one loads the command and reads the manifests.
const runner = new Runner()
void import('./program.ts').then(async ({ main }) => (process.exitCode = await main(process.argv.slice(2), runner)))
