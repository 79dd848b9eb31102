import { createContext, use, useMemo, type ReactNode } from 'react'
import { expectWords, trialGives } from '../../messages/app/editor.ts'
import { wordPath } from '../../messages/diff.ts'
import { operationNames } from '../../messages/terms.ts'
import type { TrialRun } from '../../model/corpus/inventory.ts'
import { listOf, mapOf, textOf, without, type RawMap } from '../../model/corpus/raw.ts'
import type { Pipeline } from '../../model/pipelines.ts'
import { useWords } from '../core/words.ts'
import type { Option } from '../kit/Select.tsx'
import { ChoiceInput, NumberInput, optionsOf, RateInput, SuggestInput } from './fields.tsx'
import { placeId } from './flaws.ts'
import { Problems, RemoveButton } from './layout.tsx'
import { Items } from './lists.tsx'
import { employeeFields, mayBePath, pathKeys, pathsOf, writtenPath } from './paths.ts'
import { Slot, steady, type Held } from './slot.ts'

const Offered = createContext<Option[]>([])

/** Only `close_to` has a tolerance, and only `between` has two values. */
function withOperation(assertion: Held, op: string): RawMap {
  const [low = '', high = ''] = listOf(mapOf(assertion).value)
  const kept = op === 'close_to' ? mapOf(assertion) : without(assertion, 'abs', 'rel')
  return { ...kept, op, value: op === 'between' ? [low, high] : low }
}

type AssertionProps = Pick<AssertionsProps, 'slot' | 'pipeline' | 'isReported'> & { rank: number }

const Assertion = steady(({ slot, rank, pipeline, isReported }: AssertionProps): ReactNode => {
  const { t, language } = useWords()
  const options = use(Offered)
  const path = slot.at('path').through(
    (typed) => writtenPath(textOf(typed)),
    (written) => pathKeys(written).join('.'),
  )
  const op = new Slot({
    ...slot.at('op'),
    update: (change) => slot.update((old) => withOperation(old, textOf(change(undefined)))),
  })
  const value = slot.at('value')
  const name = `${t(isReported ? expectWords.reportedFigure : expectWords.assertion)} ${rank}`
  const look = rank === 1 ? 'stacked' : 'bare'
  const reading = mayBePath(slot.map.path) ? wordPath(pathKeys(slot.map.path), language) : undefined
  const ofEmployee = (id: string): Option[] =>
    employeeFields(pipeline).map((keys) => ({
      id: `employees.${id}.${keys}`,
      label: wordPath(['employees', id, ...keys.split('.')], language),
      description: t(expectWords.thisEmployee),
    }))
  const isTolerant = isReported || op.text === 'close_to'
  return (
    <div className="stack tight" role="group" aria-label={name} data-place={placeId(slot.path)}>
      <div className="form-assertion" data-headed={rank === 1 || undefined} data-reported={isReported}>
        <SuggestInput
          slot={path}
          look={look}
          options={options}
          otherwise={ofEmployee}
          reading={reading}
          placeholder={t(expectWords.pathExample)}
          hint={options.find(({ id }) => id === path.text)?.description}
        />
        {!isReported && <ChoiceInput slot={op} look={look} options={optionsOf(operationNames, t)} />}
        {op.text === 'between' ? (
          <>
            <NumberInput slot={value.at(0).kept} look={look} label={t(expectWords.low)} />
            <NumberInput slot={value.at(1).kept} look={look} label={t(expectWords.high)} />
          </>
        ) : (
          <NumberInput slot={value} look={look} />
        )}
        {isTolerant && <NumberInput slot={slot.at('abs')} look={look} placeholder="±" />}
        {isTolerant && <RateInput slot={slot.at('rel')} look={look} placeholder="± %" />}
        <RemoveButton slot={slot} what={name} />
      </div>
      <Problems slot={slot} />
      {op.text === 'between' && <Problems slot={value} />}
    </div>
  )
})

interface AssertionsProps {
  slot: Slot
  pipeline: Pipeline
  inputs: Held
  /** Never for an oracle: its figures must owe nothing to the engine. */
  trial?: TrialRun
  /** For someone else's totals, which take no operation: each must be met within its tolerance. */
  isReported?: true
}

export function Assertions({ slot, pipeline, inputs, trial, isReported }: AssertionsProps): ReactNode {
  const { t, language, figure } = useWords()
  const known = JSON.stringify(pathsOf(pipeline, inputs))
  const options = useMemo(() => {
    const offered = new Map<string, Option>()
    const offer = (path: string[], description?: string): unknown =>
      offered.set(path.join('.'), { id: path.join('.'), label: wordPath(path, language), description })
    for (const path of JSON.parse(known) as string[][]) offer(path)
    for (const { path, value } of trial?.figures ?? []) offer(path, t(trialGives(figure(value))))
    return [...offered.values()]
  }, [known, trial, language, t, figure])
  return (
    <Offered value={options}>
      <Items
        slot={slot}
        add={t(isReported ? expectWords.addFigure : expectWords.addAssertion)}
        initial={isReported ? {} : { op: 'close_to' }}
      >
        {(assertion, index) => <Assertion slot={assertion} rank={index + 1} pipeline={pipeline} isReported={isReported} />}
      </Items>
    </Offered>
  )
}
