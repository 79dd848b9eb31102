import type { ReactNode } from 'react'
import { keyLabel } from '../../../messages/app/form-keys.ts'
import { formWords } from '../../../messages/app/forms.ts'
import { inputWords, paysFor } from '../../../messages/app/inputs.ts'
import { leavesOut } from '../../../messages/app/terms-forms.ts'
import { conventionLines } from '../../../messages/keys/facts.ts'
import { asTyped } from '../../../messages/values.ts'
import { documentFolders, stemOf } from '../../../model/corpus/authored.ts'
import { childOf, mapOf, type Raw } from '../../../model/corpus/raw.ts'
import { causes } from '../../../model/terms/plan.ts'
import type { Language } from '../../../model/text.ts'
import { useWords } from '../../core/words.ts'
import { Link } from '../../kit/Button.tsx'
import { BasisForm } from './BasisForm.tsx'
import { SourceChoice } from '../fields.tsx'
import { useInventory } from '../inventory.tsx'
import { More, Row, Rows } from '../layout.tsx'
import { Provenance } from './Provenance.tsx'
import { blankPlan, PlanForm } from './PlanForm.tsx'
import { useShapes } from '../Shapes.tsx'
import { steady, type Slot } from '../slot.ts'

type TermsKind = 'basis' | 'plan'

/** Enough to tell one file from another in a list. */
function summaryOf(kind: TermsKind, raw: Raw, language: Language): string {
  if (kind === 'plan') {
    if (childOf(raw, 'awards')) return keyLabel('awards', language)
    const paid = causes.filter((cause) => childOf(childOf(raw, 'benefits'), cause))
    return paysFor(paid)[language]
  }
  const figures = ['discount', 'salary_growth'].map((key) => {
    const value = childOf(raw, key)
    const shown =
      typeof value === 'string' ? asTyped(value, language) : `(${keyLabel(Object.keys(mapOf(value))[0], language).toLowerCase()})`
    return `${keyLabel(key, language)} ${shown}`
  })
  return [...figures, ...conventionLines(mapOf(raw), language)].join(' · ')
}

export const termsName = (kind: TermsKind, file: string): string =>
  file.slice(documentFolders[kind].length + 1, file.lastIndexOf('/') + 1) + stemOf(file)

const HERE = '/here'

interface TermsInputProps {
  slot: Slot
  kind: TermsKind
  label?: string
  /** Offers to leave the key out, under these words. */
  unset?: string
  /** Where keys written in place would mean something else, as in a case. */
  isFileOnly?: boolean
}

/** A basis or a plan: a file of the corpus, a built-in one, or one written in place. */
export const TermsInput = steady(({ slot, kind, label, unset, isFileOnly }: TermsInputProps): ReactNode => {
  const { t, language } = useWords()
  const { bases, plans, builtinPlans } = useInventory()
  const isHere = typeof slot.value === 'object'
  const reshape = useShapes(slot, isHere ? HERE : slot.text)
  const files = kind === 'basis' ? bases : plans
  const builtins = kind === 'plan' ? builtinPlans : []
  const file = files.find((each) => each.file === slot.text)
  const builtin = builtins.find(({ name }) => name === slot.text)
  const describe = (raw: Raw | null): string => (raw ? summaryOf(kind, raw, language) : t(inputWords.doesNotLoad))
  const options = [
    ...files.map((each) => ({ id: each.file, label: termsName(kind, each.file), description: describe(each.raw) })),
    ...builtins.map(({ name, title }) => ({ id: name, label: t(title), description: t(inputWords.builtin) })),
    ...(isFileOnly
      ? []
      : [{ id: HERE, label: t(inputWords.writtenHere), description: (file ?? builtin) && t(inputWords.writtenHereNote) }]),
  ]
  const start = (file ?? builtin)?.raw ?? (kind === 'plan' ? blankPlan : {})
  return (
    <>
      <Row slot={slot} label={label} isRequired={!unset}>
        <div className="form-line">
          <SourceChoice
            {...{ slot, label, options, unset }}
            value={isHere ? HERE : slot.text}
            hint={file && describe(file.raw)}
            onChange={(id) => reshape(id ?? '', id === HERE ? start : id)}
          />
          {(file ?? builtin) && (
            <span className="form-aside">
              <Link to={{ screen: 'assumptions', file: slot.text }}>{t(formWords.open)}</Link>
            </span>
          )}
        </div>
        {builtin && (
          <More slots={[]} title={t(inputWords.provenance)} summary={builtin.leftOut && [t(leavesOut(builtin.leftOut))]}>
            <Provenance builtin={builtin} />
          </More>
        )}
      </Row>
      {isHere && (
        <div className="form-inset">
          <Rows>{kind === 'basis' ? <BasisForm slot={slot} /> : <PlanForm slot={slot} />}</Rows>
        </div>
      )}
    </>
  )
})
