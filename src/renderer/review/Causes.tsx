import { ArrowRight, SlidersHorizontal, Table2, Wrench } from 'lucide-react'
import type { ReactNode } from 'react'
import { otherCauses, reviewWords as words } from '../../messages/app/review.ts'
import { wordAssumption, wordCause, wordDataChange, wordPath } from '../../messages/diff.ts'
import type { DiffCause } from '../../model/results/diff.ts'
import { useWords } from '../core/words.ts'
import { Banner, FileLink } from '../kit/Feedback.tsx'
import { Disclosure, Section } from '../kit/Layout.tsx'

const CAUSES_SHOWN = 4
const CHANGES_SHOWN = 8

function Cause({ cause }: { cause: DiffCause }): ReactNode {
  const { t, language } = useWords()
  if (cause.kind === 'engine') {
    return (
      <Banner tone="bad" title={t(words.engine)}>
        {wordCause(cause, language)}
      </Banner>
    )
  }
  if (cause.kind === 'mend') {
    return (
      <Banner tone="accent" icon={Wrench}>
        {wordCause(cause, language)}
      </Banner>
    )
  }
  if (cause.kind === 'assumption') {
    const [before, after] = [cause.before, cause.after].map((value) => wordAssumption(cause.path, value, language))
    return (
      <Banner tone="accent" icon={SlidersHorizontal}>
        <span className="row wrap">
          <strong className="cause-name">{wordPath(cause.path, language)}</strong>
          <span>{before}</span>
          <ArrowRight role="img" aria-label="→" />
          <strong>{after}</strong>
        </span>
      </Banner>
    )
  }
  return (
    <Banner tone="accent" icon={Table2} title={wordCause(cause, language)}>
      {cause.first.slice(0, CHANGES_SHOWN).map((change, index) => (
        <span key={index}>
          <FileLink file={change.file} line={change.row}>
            {wordDataChange(change, language)}
          </FileLink>
        </span>
      ))}
    </Banner>
  )
}

export function Causes({ causes }: { causes: DiffCause[] }): ReactNode {
  const { t } = useWords()
  const ordered = causes.toSorted((a, b) => Number(b.kind === 'engine') - Number(a.kind === 'engine'))
  const shown = ordered.map((cause, index) => <Cause key={index} cause={cause} />)
  return (
    <Section title={t(words.why)}>
      {shown.slice(0, CAUSES_SHOWN)}
      {shown.length > CAUSES_SHOWN && (
        <Disclosure title={t(otherCauses(shown.length - CAUSES_SHOWN))}>{shown.slice(CAUSES_SHOWN)}</Disclosure>
      )}
    </Section>
  )
}
