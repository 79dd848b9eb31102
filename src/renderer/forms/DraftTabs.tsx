import { FileCode, FileX } from 'lucide-react'
import { Activity, lazy, Suspense, useState, type ReactNode } from 'react'
import { formWords } from '../../messages/app/forms.ts'
import { kindOfFile, namedKinds } from '../../model/corpus/authored.ts'
import { useCall } from '../core/queries.ts'
import { useWords } from '../core/words.ts'
import { EmptyState, Loaded } from '../kit/Feedback.tsx'
import { Pane } from '../kit/Layout.tsx'
import { Tabs, type Tab } from '../kit/Tabs.tsx'
import type { Draft } from './draft.ts'
import { DraftNotices } from './DraftNotices.tsx'

const YamlEditor = lazy(() => import('./YamlEditor.tsx'))

/** The file as it would be saved when the tab was opened. */
function YamlView({ draft }: { draft: Draft }): ReactNode {
  const { t } = useWords()
  const [opened] = useState({ file: draft.base.file, source: draft.source, raw: draft.syntax.length > 0 ? undefined : draft.raw })
  return (
    <Loaded query={useCall('document.print', opened, { follows: 'nothing' })}>
      {(text) => (
        <Suspense>
          <YamlEditor label={t(formWords.yaml)} initial={text} isLocked={draft.root.isLocked} onChange={draft.type} />
        </Suspense>
      )}
    </Loaded>
  )
}

interface DraftTabsProps {
  draft: Draft
  /** Between the form and the text. */
  others?: Tab<string>[]
  /** For a screen that picks the tab itself. */
  picked?: [tab: string, pick: (tab: string) => void]
  formLabel?: string
  /** False where the text would have no effect. */
  hasText?: boolean
  /** The form. */
  children: ReactNode
}

/** One file, as a form and as its text. */
export function DraftTabs({ draft, others = [], picked, formLabel, hasText = true, children }: DraftTabsProps): ReactNode {
  const { t } = useWords()
  const isBroken = draft.syntax.length > 0
  const own = useState(isBroken ? 'yaml' : 'form')
  const [tab, setTab] = picked ?? own
  const isGone = draft.base.version === null && !draft.isNew && namedKinds.some((kind) => kind === kindOfFile(draft.base.file))
  if (isGone) {
    return (
      <EmptyState icon={FileX} title={t(formWords.gone)}>
        {t(formWords.goneDetail)}
      </EmptyState>
    )
  }
  const form = (
    <>
      {isBroken && (
        <EmptyState icon={FileCode} title={t(formWords.notYaml)}>
          {t(formWords.mendText)}
        </EmptyState>
      )}
      <Activity mode={isBroken ? 'hidden' : 'visible'}>
        <Pane>
          <div key={draft.revision} className="form stack loose">
            {children}
          </div>
        </Pane>
      </Activity>
    </>
  )
  const withNotices = ({ id, content }: Tab<string>): ReactNode => (
    <>
      {id === shown && <DraftNotices draft={draft} showForm={() => setTab('form')} />}
      {content}
    </>
  )
  const tabs = [
    { id: 'form', label: formLabel ?? t(formWords.form), content: form, isKept: true },
    ...others,
    ...(hasText ? [{ id: 'yaml', label: 'YAML', content: <YamlView key={draft.revision} draft={draft} /> }] : []),
  ]
  const shown = tabs.some(({ id }) => id === tab) ? tab : 'form'
  return (
    <Tabs
      label={t(formWords.views)}
      tabs={tabs.map((each) => ({ ...each, content: withNotices(each) }))}
      value={tab}
      onChange={setTab}
    />
  )
}
