/** The packaged app doubles as the `etalon` command, so that an auditor needs nothing else installed. */
import { app } from 'electron'

export async function runCommand(args: string[]): Promise<void> {
  const [{ main }, { Runner }] = await Promise.all([import('../cli/program.ts'), import('../runner/runner.ts')])
  const status = await main(args, new Runner())
  // `app.exit` drops whatever a pipe has not taken yet.
  await Promise.all([process.stdout, process.stderr].map((stream) => new Promise((flushed) => stream.write('', flushed))))
  app.exit(status)
}
