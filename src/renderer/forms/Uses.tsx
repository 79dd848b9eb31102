import { ListChecks } from 'lucide-react'
import type { ReactNode } from 'react'
import { keyLabel } from '../../messages/app/form-keys.ts'
import { formWords } from '../../messages/app/forms.ts'
import { pageOf } from '../../model/ipc/call.ts'
import type { Use } from '../../model/corpus/inventory.ts'
import { useCall } from '../core/queries.ts'
import { navigate } from '../core/router.ts'
import { useWords } from '../core/words.ts'
import { EmptyState } from '../kit/Feedback.tsx'
import { Pane } from '../kit/Layout.tsx'
import { PagedTable } from '../kit/PagedTable.tsx'
import type { Tab } from '../kit/Tabs.tsx'
import { TypeTag } from '../kit/Tag.tsx'

function Uses({ uses, action }: { uses: Use[]; action?: ReactNode }): ReactNode {
  const { t, language } = useWords()
  if (uses.length === 0) return <EmptyState icon={ListChecks} title={t(formWords.unused)} action={action} />
  return (
    <Pane layout="fill">
      <PagedTable<Use>
        label={t(formWords.usedBy)}
        source={{ key: ['uses', uses], load: async (range) => pageOf(uses, range) }}
        onOpen={({ id }) => void navigate({ screen: 'scenario', id })}
        columns={[
          { id: 'type', header: keyLabel('type', language), width: 96, grow: 0, cell: ({ type }) => <TypeTag type={type} /> },
          { id: 'id', header: keyLabel('id', language), width: 200, cell: ({ id }) => id },
          { id: 'title', header: keyLabel('title', language), grow: 2, cell: ({ title }) => title },
        ]}
      />
    </Pane>
  )
}

/** The tab that lists the scenarios resting on a file. `action` is offered where there is none. */
export function useUsesTab(file: string, action?: ReactNode): Tab<string> {
  const { t } = useWords()
  const uses = useCall('document.uses', { file }).data
  return { id: 'uses', label: t(formWords.usedBy), count: uses?.length, content: uses && <Uses uses={uses} action={action} /> }
}
