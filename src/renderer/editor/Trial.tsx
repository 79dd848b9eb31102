/** A run of the scenario as it stands in the form, from which figures and anomalies can be taken as expectations. */
import { Check, FlaskConical, Plus, Replace } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { anomalyNames, wordAnomaly } from '../../messages/anomalies/anomalies.ts'
import {
  asserted,
  editorWords,
  expecting,
  expectingInstead,
  expectWords,
  timesRaised,
  trialOfCase,
} from '../../messages/app/editor.ts'
import { keyLabel } from '../../messages/app/form-keys.ts'
import { kitWords } from '../../messages/app/kit.ts'
import { wordPath } from '../../messages/diff.ts'
import { operationNames, severityNames } from '../../messages/terms.ts'
import { assertionsSchema, type Assertion } from '../../model/corpus/expect.ts'
import { holds } from '../../model/corpus/holds.ts'
import type { TrialRun } from '../../model/corpus/inventory.ts'
import { childOf, listOf, mapOf, pick, sameRaw, textOf, type Raw, type RawMap } from '../../model/corpus/raw.ts'
import { unitAt } from '../../model/results/fields.ts'
import { parseWith } from '../../model/values/issue.ts'
import { useAction, type Action } from '../core/action.ts'
import { call } from '../core/ipc.ts'
import { Currency, useWords } from '../core/words.ts'
import type { Draft } from '../forms/draft.ts'
import { pathKeys, writtenPath } from '../forms/paths.ts'
import type { Slot } from '../forms/slot.ts'
import { Button } from '../kit/Button.tsx'
import { Banner, Failures } from '../kit/Feedback.tsx'
import { Table } from '../kit/Table.tsx'
import { Tag } from '../kit/Tag.tsx'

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

function assertionOn({ path, value }: Figure): RawMap {
  const written = writtenPath(path.join('.'))
  return unitAt(path) === 'count'
    ? { path: written, op: 'equals', value: String(value) }
    : { path: written, op: 'close_to', value: value.toFixed(2), abs: '0.01' }
}

interface ExpectButtonProps {
  list: Slot
  what: string
  item: Raw
  /** The places in the list that are about the same thing, and those of them that the trial does not meet. */
  about: number[]
  unmet: number[]
}

const placesOf = (list: Slot, test: (item: Raw) => boolean): number[] => [...list.list.keys()].filter((at) => test(list.list[at]))

function ExpectButton({ list, what, item, about, unmet }: ExpectButtonProps): ReactNode {
  const { t } = useWords()
  const isMet = about.length > 0 && unmet.length === 0
  // A row that is still blank was waiting for this.
  const stays = (each: Raw, at: number): unknown => !unmet.includes(at) && (childOf(each, 'code') ?? childOf(each, 'path'))
  const [icon, label, name] =
    unmet.length > 0 ? [Replace, expectWords.expectInstead, expectingInstead] : [Plus, expectWords.expectThis, expecting]
  return (
    <Button
      variant="quiet"
      icon={isMet ? Check : icon}
      aria-label={isMet ? undefined : t(name(what))}
      isDisabled={isMet || list.isLocked}
      onPress={() => list.set([...list.list.filter(stays), item])}
    >
      {t(isMet ? expectWords.expected : label)}
    </Button>
  )
}

function ExpectFigure({ figure, list }: { figure: Figure; list: Slot }): ReactNode {
  const words = useWords()
  const { t, language } = words
  const about = placesOf(list, (each) => pathKeys(childOf(each, 'path')).join('.') === figure.path.join('.'))
  const read = (at: number): Assertion | undefined => {
    const parsed = parseWith(assertionsSchema, [list.list[at]])
    return parsed.ok ? parsed.value[0] : undefined
  }
  const unmet = about.filter((at) => !read(at) || !holds(read(at)!, figure.value))
  const old = unmet.length > 0 ? read(unmet[0]) : undefined
  const limits = [old?.value ?? []].flat().map((value) => (typeof value === 'number' ? words.figure(value) : value))
  const fresh = assertionOn(figure)
  // A tolerance that was chosen stays.
  const item = old?.op === 'close_to' ? { ...mapOf(list.list[unmet[0]]), value: fresh.value } : fresh
  return (
    <div className="form-expect">
      {old && <Tag tone="warn">{t(asserted(`${t(operationNames[old.op])} ${limits.join(' – ')}`))}</Tag>}
      <ExpectButton what={wordPath(figure.path, language)} {...{ list, item, about, unmet }} />
    </div>
  )
}

function Totals({ figures, list }: { figures: Figure[]; list: Slot }): ReactNode {
  const { t, language, measure } = useWords()
  const own = figures.filter(({ path }) => path[0] === 'totals')
  const expectation = (figure: Figure): ReactNode => <ExpectFigure figure={figure} list={list} />
  const shown = ({ path, value }: Figure): string => measure(value, unitAt(path))
  return (
    <div className="form-trial">
      <Table
        label={t(expectWords.trial)}
        rows={own.length > 0 ? own : figures.filter(({ path }) => path[2] === 'totals')}
        columns={[
          { id: 'path', header: keyLabel('path', language), cell: ({ path }) => wordPath(path, language) },
          { id: 'value', header: t(expectWords.trial), isNumeric: true, cell: shown },
          { id: 'expect', header: t(expectWords.assertion), isNumeric: true, cell: expectation },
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
    const about = placesOf(list, (each) => childOf(each, 'code') === code && (childOf(each, 'severity') ?? severity) === severity)
    const unmet = about.filter((at) => {
      const { employee, count: times } = mapOf(list.list[at])
      // Only the first of each code is known here, so an employee can be told wrong only where there is one.
      if (employee && count > 1) return false
      return (employee ?? anomaly.employee) !== anomaly.employee || Number(times ?? count) !== count
    })
    return (
      <Banner
        key={code + severity}
        tone={isBlocking && !isRed ? 'bad' : severity === 'warning' ? 'warn' : 'neutral'}
        title={`${name} · ${t(severityNames[severity])} · ${t(timesRaised(count))}`}
        action={(isRed || !isBlocking) && <ExpectButton list={list} what={name} {...{ item, about, unmet }} />}
      >
        {wordAnomaly(anomaly, language)} {unmet.length > 0 && t(expectWords.otherwiseExpected)}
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
          <Currency value={result.currency}>
            <Totals figures={result.figures} list={expect.at('assertions')} />
          </Currency>
        ))}
    </>
  )
}
