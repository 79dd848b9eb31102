import { OctagonAlert, Plus, SlidersHorizontal } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { assumptionsWords, newNames, requirementCount } from '../../messages/app/assumptions.ts'
import { commandNames } from '../../messages/app/shell.ts'
import { documentFolders, kindOfFile, type StoredDocument } from '../../model/corpus/authored.ts'
import type { Raw } from '../../model/corpus/raw.ts'
import { fold } from '../../model/text.ts'
import { useCall } from '../core/queries.ts'
import { navigate } from '../core/router.ts'
import type { ScreenProps } from '../core/routes.ts'
import { useReadOnly } from '../core/session.ts'
import { useWords } from '../core/words.ts'
import { unwritten } from '../forms/draft.ts'
import { useInventory, WithInventory } from '../forms/inventory.tsx'
import { blankPlan } from '../forms/terms/PlanForm.tsx'
import { termsName } from '../forms/terms/TermsInput.tsx'
import { Button } from '../kit/Button.tsx'
import { EmptyState, Loaded } from '../kit/Feedback.tsx'
import { SearchField } from '../kit/Field.tsx'
import { Page, Split } from '../kit/Layout.tsx'
import { SideList, type SideItem } from '../kit/SideList.tsx'
import { BuiltinPlan } from './BuiltinPlan.tsx'
import { OracleEditor } from './OracleEditor.tsx'
import { RequirementsEditor } from './RequirementsEditor.tsx'
import { SealIcon } from './seals.tsx'
import { TermsEditor } from './TermsEditor.tsx'

const blanks = {
  basis: {},
  plan: blankPlan,
  oracle: {
    origin: 'user',
    pipeline: 'dbo',
    inputs: { census: [{}], basis: {}, plan: blankPlan },
    assertions: [{ op: 'close_to' }],
  },
} satisfies Record<string, Raw>

const kinds = Object.keys(blanks) as (keyof typeof blanks)[]

const show = (file: string): void => void navigate({ screen: 'assumptions', file })

function Side({ file }: { file?: string }): ReactNode {
  const { t } = useWords()
  const { bases, plans, builtinPlans, oracles, requirements } = useInventory()
  const seals = new Map(useCall('oracle.seals').data?.map((each) => [each.file, each.seal]))
  const [search, setSearch] = useState('')
  const broken = <OctagonAlert className="toned" data-tone="bad" role="img" aria-label={t(assumptionsWords.hasError)} />
  const terms = (kind: 'basis' | 'plan'): SideItem[] =>
    (kind === 'basis' ? bases : plans).map((each) => ({
      id: each.file,
      label: termsName(kind, each.file),
      after: !each.raw && broken,
    }))
  const oracleItems = oracles.map((oracle): SideItem => {
    const seal = seals.get(oracle.file)
    return { id: oracle.file, label: oracle.id, after: seal && (seal.ok ? <SealIcon state={seal.value} /> : broken) }
  })
  const required = {
    id: 'requirements.yaml',
    label: t(assumptionsWords.requirements),
    description: t(requirementCount(requirements.length)),
  }
  const groups: [string, SideItem[]][] = [
    [t(assumptionsWords.toProve), [required]],
    [t(assumptionsWords.bases), terms('basis')],
    [t(assumptionsWords.plans), terms('plan')],
    [t(assumptionsWords.oracles), oracleItems],
    [t(assumptionsWords.builtinPlans), builtinPlans.map(({ name, title }) => ({ id: name, label: t(title) }))],
  ]
  return (
    <>
      <SearchField label={t(assumptionsWords.search)} value={search} onChange={setSearch} />
      <SideList
        label={t(commandNames.assumptions)}
        groups={groups.map(([title, items]) => ({
          title,
          items: items.filter(({ label }) => fold(`${title} ${label}`).includes(fold(search))),
        }))}
        value={file}
        onChange={show}
      />
    </>
  )
}

function Editor({ stored, isNew = false }: { stored: StoredDocument; isNew?: boolean }): ReactNode {
  const kind = kindOfFile(stored.file)
  if (kind === 'basis' || kind === 'plan') return <TermsEditor {...{ kind, stored, isNew }} />
  return kind === 'oracle' ? <OracleEditor {...{ stored, isNew }} /> : <RequirementsEditor stored={stored} />
}

function Stored({ file }: { file: string }): ReactNode {
  return (
    <Loaded query={useCall('document.read', { file })} holdsEdits>
      {(stored) => <Editor stored={stored} />}
    </Loaded>
  )
}

/** `file` is a file, the name of a built-in plan, or `plans/?` for a new one, followed by the built-in plan that it starts from. */
function Picked({ file }: { file: string }): ReactNode {
  const { builtinPlans } = useInventory()
  const [folder, model] = file.split('/?')
  const builtin = builtinPlans.find(({ name }) => name === (model ?? file))
  const kind = model === undefined ? undefined : kinds.find((each) => documentFolders[each] === folder)
  if (kind) return <Editor stored={unwritten(`${folder}/….yaml`, builtin?.raw ?? blanks[kind])} isNew />
  return builtin ? <BuiltinPlan plan={builtin} /> : <Stored file={file} />
}

export default function AssumptionsScreen({ route: { file } }: ScreenProps<'assumptions'>): ReactNode {
  const { t } = useWords()
  const isLocked = useReadOnly() !== null
  const actions = kinds.map((kind) => (
    <Button key={kind} icon={Plus} isDisabled={isLocked} onPress={() => show(`${documentFolders[kind]}/?`)}>
      {t(newNames[kind])}
    </Button>
  ))
  return (
    <Page title={t(commandNames.assumptions)} actions={actions} layout="bare">
      <WithInventory>
        <Split side={<Side file={file} />}>
          {file ? (
            <Picked key={file} file={file} />
          ) : (
            <EmptyState icon={SlidersHorizontal} title={t(assumptionsWords.emptyTitle)}>
              {t(assumptionsWords.emptyDetail)}
            </EmptyState>
          )}
        </Split>
      </WithInventory>
    </Page>
  )
}
