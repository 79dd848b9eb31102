import { unsigned } from '../../messages/corpus.ts'
import { attempt } from '../../messages/failures.ts'
import { approved, retired, sealed } from '../../messages/terminal.ts'
import type { Signature } from '../../model/results/diff.ts'
import type { Raised } from '../../model/results/warnings.ts'
import type { Text } from '../../model/text.ts'
import { exitFor, type ExitCode } from '../exit.ts'
import { UsageProblem, type Invocation } from '../invocation.ts'
import { runnable, Session } from '../session.ts'
import type { Terminal } from '../terminal.ts'
import { warningSection } from '../views/anomalies.ts'

function signatureOf({ by, reason }: Signature): Signature {
  if (!by.trim() || !reason.trim()) throw new UsageProblem(unsigned)
  return { by, reason }
}

/** One that cannot be signed does not stop the others, and each says what became of it. */
async function signEach<T>(terminal: Terminal, items: T[], signOne: (item: T) => Promise<Text>): Promise<ExitCode> {
  let allSigned = true
  for (const item of items) {
    const done = await attempt(() => signOne(item))
    if (done.ok) await terminal.print([done.value])
    else terminal.complain(done.failures)
    allSigned &&= done.ok
  }
  return exitFor(allSigned)
}

export async function approve(invocation: Invocation, ids: string[], options: Signature): Promise<ExitCode> {
  const signature = signatureOf(options)
  const session = new Session(invocation)
  const { terminal, runner, corpus } = session
  // A manifest's id stands for those of its cases that expect a golden.
  const selected = ids.flatMap((id) => {
    const cases = session.select({ ids: [id] })
    const frozen = cases.filter((entry) => 'expect' in entry && entry.expect.golden)
    return frozen.length > 0 ? frozen : cases
  })
  const warned: Raised[] = []
  const status = await signEach(terminal, [...new Set(selected)], async (entry) => {
    const { approval, raised } = await runner.approve(corpus, runnable(entry), signature)
    warned.push(raised)
    return approved(entry.id, approval !== null)
  })
  const warnings = warningSection(warned, terminal.language)
  if (warnings.length > 0) await terminal.print(warnings)
  return status
}

export async function seal(invocation: Invocation, oracles: string[], options: Signature): Promise<ExitCode> {
  const signature = signatureOf(options)
  const { terminal, runner, corpus } = new Session(invocation)
  return signEach(terminal, oracles, async (oracle) => sealed(oracle, (await runner.seal(corpus, oracle, signature)) !== null))
}

export async function retire(invocation: Invocation, goldens: string[], options: Signature): Promise<ExitCode> {
  const signature = signatureOf(options)
  const { terminal, corpus } = new Session(invocation)
  const { retireGoldens } = await import('../../corpus/edit/retire-golden.ts')
  await terminal.print((await retireGoldens(corpus, goldens, signature)).map(retired))
  return exitFor(true)
}
