/** A run of the scenario as it stands in the form, from which figures and anomalies can be taken as expectations. */
import { Check, FlaskConical, Plus } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { anomalyNames, wordAnomaly } from '../../messages/anomalies/anomalies.ts'
import { editorWords, expecting, expectWords, timesRaised, trialOfCase } from '../../messages/app/editor.ts'
import { keyLabel } from '../../messages/app/form-keys.ts'
import { kitWords } from '../../messages/app/kit.ts'
import { wordPath } from '../../messages/diff.ts'
import { severityNames } from '../../messages/terms.ts'
import type { TrialRun } from '../../model/corpus/inventory.ts'
import { childOf, listOf, pick, sameRaw, textOf, type Raw, type RawMap } from '../../model/corpus/raw.ts'
import { unitAt } from '../../model/results/fields.ts'
import { useAction, type Action } from '../core/action.ts'
import { call } from '../core/ipc.ts'
import { useWords } from '../core/words.ts'
import type { Draft } from '../forms/draft.ts'
import { pathKeys, writtenPath } from '../forms/paths.ts'
import type { Slot } from '../forms/slot.ts'
import { Button } from '../kit/Button.tsx'
import { Banner, Failures } from '../kit/Feedback.tsx'
import { Table } from '../kit/Table.tsx'

interface TrialState {
  /** Null once the inputs are no longer those that were run. */
  result: TrialRun | null
  running: Action<[]>
  caseName: string
}

export function useTrial(draft: Draft, caseIndex: number): TrialState {
  const { t } = useWords()
  const [last, setLast] = useState<{ given: RawMap; result: TrialRun }>()
  const item = listOf(draft.root.map.cases)[caseIndex]
  const given = {
    ...pick(draft.raw, 'pipeline', 'inputs'),
    ...(item ? { cases: [{ name: 'trial', ...pick(item, 'inputs') }] } : {}),
  }
  const running = useAction(
    async (options) => {
      const file = draft.isNew ? `${draft.root.at('id').text || t(editorWords.scenario)}.yaml` : draft.base.file
      const result = await call('scenario.trial', { file, raw: given }, options)
      if (result) setLast({ given, result })
      else draft.reveal()
    },
    { inline: true },
  )
  return { result: last && sameRaw(last.given, given) ? last.result : null, running, caseName: textOf(childOf(item, 'name')) }
}

type Figure = TrialRun['figures'][number]

function assertionOn({ path, value }: Figure): Raw {
  const written = writtenPath(path.join('.'))
  return unitAt(path) === 'count'
    ? { path: written, op: 'equals', value: String(value) }
    : { path: written, op: 'close_to', value: value.toFixed(2), abs: '0.01' }
}

function ExpectButton({ list, what, isExpected, item }: { list: Slot; what: string; isExpected: boolean; item: Raw }): ReactNode {
  const { t } = useWords()
  // A row that is still blank was waiting for this.
  const add = (): void => list.set([...list.list.filter((each) => childOf(each, 'code') ?? childOf(each, 'path')), item])
  return (
    <Button
      variant="quiet"
      icon={isExpected ? Check : Plus}
      aria-label={isExpected ? undefined : t(expecting(what))}
      isDisabled={isExpected || list.isLocked}
      onPress={add}
    >
      {t(isExpected ? expectWords.expected : expectWords.expectThis)}
    </Button>
  )
}

function Totals({ figures, list }: { figures: Figure[]; list: Slot }): ReactNode {
  const { t, language, amount, number } = useWords()
  const own = figures.filter(({ path }) => path[0] === 'totals')
  const asserted = list.list.map((assertion) => pathKeys(childOf(assertion, 'path')).join('.'))
  const expectation = (row: Figure): ReactNode => (
    <ExpectButton
      list={list}
      what={wordPath(row.path, language)}
      isExpected={asserted.includes(row.path.join('.'))}
      item={assertionOn(row)}
    />
  )
  const shown = ({ path, value }: Figure): string => (unitAt(path) === 'count' ? number(value) : amount(value))
  return (
    <div className="form-trial">
      <Table
        label={t(expectWords.trial)}
        rows={own.length > 0 ? own : figures.filter(({ path }) => path[2] === 'totals')}
        columns={[
          { id: 'path', header: keyLabel('path', language), cell: ({ path }) => wordPath(path, language) },
          { id: 'value', header: t(expectWords.trial), isNumeric: true, cell: shown },
          { id: 'expect', header: t(expectWords.assertion), isNumeric: true, width: 130, cell: expectation },
        ]}
      />
    </div>
  )
}

function Raised({ result, list, isRed }: { result: TrialRun; list: Slot; isRed: boolean }): ReactNode {
  const { t, language } = useWords()
  return result.anomalies.map((anomaly, index) => {
    const { code, severity, count } = result.anomalyCounts[index]
    const name = t(anomalyNames[code])
    const isBlocking = severity === 'blocking'
    const item = { code, ...(count === 1 && anomaly.employee ? { employee: anomaly.employee } : {}), count: String(count) }
    const isExpected = list.list.some((each) => childOf(each, 'code') === code)
    return (
      <Banner
        key={code + severity}
        tone={isBlocking && !isRed ? 'bad' : severity === 'warning' ? 'warn' : 'neutral'}
        title={`${name} · ${t(severityNames[severity])} · ${t(timesRaised(count))}`}
        action={(isRed || !isBlocking) && <ExpectButton list={list} what={name} isExpected={isExpected} item={item} />}
      >
        {wordAnomaly(anomaly, language)}
      </Banner>
    )
  })
}

export function Trial({ trial, expect, isRed }: { trial: TrialState; expect: Slot; isRed: boolean }): ReactNode {
  const { t } = useWords()
  const { result, running, caseName } = trial
  const note = result?.refused ? expectWords.trialRefused : expectWords.trialNote
  return (
    <>
      <div className="row">
        <Button icon={FlaskConical} isPending={running.isPending} onPress={() => void running.run()}>
          {t(expectWords.trial)}
        </Button>
        {running.isPending && <Button onPress={running.cancel}>{t(kitWords.cancel)}</Button>}
        <span className="muted small">
          {t(note)} {caseName && t(trialOfCase(caseName))}
        </span>
      </div>
      <Failures failures={running.failures} />
      {result && <Raised result={result} list={expect.at('anomalies')} isRed={isRed} />}
      {result &&
        !result.refused &&
        (isRed ? (
          <Banner tone="warn">{t(expectWords.trialAccepted)}</Banner>
        ) : (
          <Totals figures={result.figures} list={expect.at('assertions')} />
        ))}
    </>
  )
}
