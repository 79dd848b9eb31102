/** Asks for all that last year cannot tell of the next. */
import { Upload } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { flushSync } from 'react-dom'
import { inputWords } from '../../messages/app/inputs.ts'
import { pipelineNames } from '../../messages/terms.ts'
import { nextYearWords as words, opensOn } from '../../messages/year-end/next-year.ts'
import { readAnswers, type NextYearStart } from '../../model/corpus/next-year.ts'
import { childOf, textOf, type Raw } from '../../model/corpus/raw.ts'
import { parseDay } from '../../model/day.ts'
import type { PickedFile } from '../../model/ipc/call.ts'
import type { Text } from '../../model/text.ts'
import { useAction } from '../core/action.ts'
import { useUnsavedGuard } from '../core/guard.ts'
import { call } from '../core/ipc.ts'
import { replaceRoute } from '../core/router.ts'
import { useWords } from '../core/words.ts'
// oxlint-disable-next-line no-restricted-imports -- the screen's folder, not the layer of that name
import { Import, pickDataFile } from '../datasets/Import.tsx'
import { TextInput } from '../forms/fields.tsx'
import { flawsFrom, goTo, nameClash } from '../forms/flaws.ts'
import { useInventory } from '../forms/inventory.tsx'
import { Group, Row } from '../forms/layout.tsx'
import { CensusInput, DateInput, MovementsInput } from '../forms/people.tsx'
import { Slot } from '../forms/slot.ts'
import { Assets } from '../forms/yearEnd.tsx'
import { Button } from '../kit/Button.tsx'
import { Failures } from '../kit/Feedback.tsx'
import { Pane } from '../kit/Layout.tsx'

type Wanted = 'census' | 'movements'

/** Where each entity has its own file, an import goes to the first that has none yet. */
function placeOf(slot: Slot): Slot | undefined {
  const files = slot.at('files')
  if (!files.isSet) return slot
  return Object.keys(files.map)
    .map((entity) => files.at(entity))
    .find(({ text }) => text === '')
}

export function NextYearForm({ id, start }: { id: string; start: NextYearStart }): ReactNode {
  const wording = useWords()
  const { t } = wording
  const inventory = useInventory()
  const [first] = useState<Raw>(start.answers)
  const [answers, setAnswers] = useState(first)
  const [isTried, setTried] = useState(false)
  const [importing, setImporting] = useState<{ kind: Wanted; picked: PickedFile }>()
  useUnsavedGuard(answers !== first)

  const starting = useAction(
    async () => {
      const started = await call('nextYear.start', { id, answers })
      flushSync(() => setAnswers(first))
      replaceRoute({ screen: 'nextYear', id, started })
    },
    { inline: true },
  )
  const picking = useAction(async (_, kind: Wanted) => {
    const picked = await pickDataFile(wording)
    if (picked) setImporting({ kind, picked })
  })

  const read = readAnswers(answers, start.date)
  // The new scenarios are listed before the call has answered, and would clash with themselves.
  const taken = (starting.isPending ? [] : ['valuation', 'waterfall']).flatMap((key) => {
    const text = nameClash(inventory, 'scenario', textOf(childOf(answers, key)))
    return text ? { code: 'taken', path: [key], text } : []
  })
  const flaws = [...flawsFrom(read.ok ? [] : read.issues, answers), ...taken]
  const root = new Slot({
    value: answers,
    path: [],
    flaws,
    isTried,
    isLocked: false,
    update: (change) => setAnswers((old) => change(old)!),
  })

  if (importing) {
    const { kind, picked } = importing
    const date = parseDay(root.at('date').text.trim())
    const close = (): void => setImporting(undefined)
    const fill = (file: string): void => {
      placeOf(root.at(kind))?.set(file)
      close()
    }
    return <Import {...{ picked, kind }} date={date > 0 ? date : undefined} onImported={fill} onCancel={close} />
  }

  const importButton = (kind: Wanted, label: Text): ReactNode => (
    <Row slot={root} label="">
      <div>
        <Button icon={Upload} onPress={() => void picking.run(kind)}>
          {t(label)}
        </Button>
      </div>
    </Row>
  )
  function submit(): void {
    setTried(true)
    if (flaws.length > 0) goTo(flaws[0].path)
    else void starting.run()
  }
  return (
    <Pane>
      <Group title={t(words.closing)} description={t(opensOn(start.from, start.date))}>
        <DateInput slot={root.at('date')} label={t(inputWords.valuationDate)} />
        <CensusInput slot={root.at('census')} />
        {importButton('census', words.importCensus)}
        <MovementsInput slot={root.at('movements')} />
        {importButton('movements', words.importMovements)}
        <Assets slot={root.at('assets')} />
      </Group>
      <Group title={t(words.scenarios)} description={t(words.scenariosHelp)}>
        <TextInput slot={root.at('valuation')} label={t(pipelineNames.dbo)} size="medium" isRequired />
        <TextInput slot={root.at('waterfall')} label={t(pipelineNames.waterfall)} size="medium" isRequired />
      </Group>
      <Failures failures={starting.failures} />
      <div>
        <Button variant="primary" isPending={starting.isPending} onPress={submit}>
          {t(words.start)}
        </Button>
      </div>
    </Pane>
  )
}
