import type { ReactNode } from 'react'
import { commandNames } from '../../messages/app/shell.ts'
import { nextYearWords as words } from '../../messages/year-end/next-year.ts'
import type { StartedYear } from '../../model/corpus/next-year.ts'
import { failuresIn } from '../core/ipc.ts'
import { useCall } from '../core/queries.ts'
import { navigate } from '../core/router.ts'
import type { ScreenProps } from '../core/routes.ts'
import { useWords } from '../core/words.ts'
import { WithInventory } from '../forms/inventory.tsx'
import { Button, Link } from '../kit/Button.tsx'
import { Banner, Failures, FileLink, Loaded } from '../kit/Feedback.tsx'
import { Page, Pane, Section } from '../kit/Layout.tsx'
import { NextYearForm } from './NextYearForm.tsx'

function Started({ valuation, waterfall, bases }: StartedYear): ReactNode {
  const { t } = useWords()
  return (
    <Pane>
      <Banner tone="good" title={t(words.started)}>
        {t(words.startedHelp)}
      </Banner>
      <Section title={t(words.editBases)}>
        {bases.map((file) => (
          <div key={file}>
            <FileLink file={file} />
          </div>
        ))}
      </Section>
      {[valuation, waterfall].map((id) => (
        <Section key={id} title={t(id === valuation ? words.approveValuation : words.approveWaterfall)}>
          <div>
            <Link to={{ screen: 'scenario', id }}>{id}</Link>
          </div>
        </Section>
      ))}
    </Pane>
  )
}

function Asking({ id }: { id: string }): ReactNode {
  const { t } = useWords()
  const query = useCall('nextYear.open', { id })
  const failures = query.data ? [] : failuresIn(query.error)
  if (failures.length > 0) {
    const review = <Button onPress={() => void navigate({ screen: 'review', id })}>{t(words.review)}</Button>
    return (
      <Pane>
        <Failures title={t(words.cannot)} failures={failures} action={failures[0].code === 'awaits_approval' && review} />
      </Pane>
    )
  }
  return (
    <Loaded query={query} holdsEdits>
      {(start) => (
        <WithInventory>
          <NextYearForm id={id} start={start} />
        </WithInventory>
      )}
    </Loaded>
  )
}

export default function NextYearScreen({ route: { id, started } }: ScreenProps<'nextYear'>): ReactNode {
  const { t } = useWords()
  const trail = [
    { label: t(commandNames.campaign), to: { screen: 'campaign' } as const },
    { label: id, to: { screen: 'scenario', id } as const },
  ]
  return (
    <Page title={t(words.title)} trail={trail} layout="bare">
      {started ? <Started {...started} /> : <Asking key={id} id={id} />}
    </Page>
  )
}
