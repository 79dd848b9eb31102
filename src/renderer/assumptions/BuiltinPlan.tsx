import { Copy } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { assumptionsWords } from '../../messages/app/assumptions.ts'
import { formWords } from '../../messages/app/forms.ts'
import { inputWords } from '../../messages/app/inputs.ts'
import { documentFolders } from '../../model/corpus/authored.ts'
import type { Inventory } from '../../model/corpus/inventory.ts'
import { navigate } from '../core/router.ts'
import { useReadOnly } from '../core/session.ts'
import { useWords } from '../core/words.ts'
import { DetailHeader, Rows } from '../forms/layout.tsx'
import { Provenance } from '../forms/terms/Provenance.tsx'
import { PlanForm } from '../forms/terms/PlanForm.tsx'
import { Slot } from '../forms/slot.ts'
import { useUsesTab } from '../forms/Uses.tsx'
import { Button } from '../kit/Button.tsx'
import { Pane } from '../kit/Layout.tsx'
import { Tabs } from '../kit/Tabs.tsx'
import { Tag } from '../kit/Tag.tsx'

export function BuiltinPlan({ plan }: { plan: Inventory['builtinPlans'][number] }): ReactNode {
  const { t } = useWords()
  const [tab, setTab] = useState('form')
  const slot = new Slot({ value: plan.raw, path: [], flaws: [], isTried: false, isLocked: true, update: () => {} })
  const content = (
    <Pane>
      <div className="form">
        <Rows>
          <Provenance builtin={plan} />
          <PlanForm slot={slot} />
        </Rows>
      </div>
    </Pane>
  )
  const adapt = (): Promise<void> => navigate({ screen: 'assumptions', file: `${documentFolders.plan}/?${plan.name}` })
  return (
    <>
      <DetailHeader title={t(plan.title)} tags={<Tag>{t(inputWords.builtin)}</Tag>}>
        <Button icon={Copy} isDisabled={useReadOnly() !== null} onPress={() => void adapt()}>
          {t(assumptionsWords.adapt)}
        </Button>
      </DetailHeader>
      <Tabs
        label={t(formWords.views)}
        tabs={[{ id: 'form', label: t(formWords.form), content }, useUsesTab(plan.name)]}
        value={tab}
        onChange={setTab}
      />
    </>
  )
}
