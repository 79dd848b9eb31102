import './review.css'
import { Check, GitCompareArrows } from 'lucide-react'
import { useEffect, useState, type ReactNode } from 'react'
import { campaignWords } from '../../messages/app/campaign.ts'
import { approveTogether, otherCauses, reviewWords as words, withoutResult } from '../../messages/app/review.ts'
import { scenarioWords } from '../../messages/app/scenario.ts'
import { commandNames } from '../../messages/app/shell.ts'
import { goldenStates } from '../../messages/checks.ts'
import { wordCause } from '../../messages/diff.ts'
import type { DiffSummary } from '../../model/results/diff.ts'
import { Problem } from '../../model/failure.ts'
import { approvableOf } from '../../model/ipc/approvable.ts'
import type { Approvable, ReviewGroup } from '../../model/ipc/results.ts'
import { run, useOverview } from '../campaign/run.ts'
import { useAction } from '../core/action.ts'
import { call } from '../core/ipc.ts'
import { useCall } from '../core/queries.ts'
import { navigate, replaceRoute } from '../core/router.ts'
import type { ScreenProps } from '../core/routes.ts'
import { useReadOnly } from '../core/session.ts'
import { Currency, useWords, type Words } from '../core/words.ts'
import { Button, Link } from '../kit/Button.tsx'
import { EmptyState, Loaded } from '../kit/Feedback.tsx'
import { Page, Pane, Split } from '../kit/Layout.tsx'
import { SideList } from '../kit/SideList.tsx'
import { StatusIcon } from '../kit/Tag.tsx'
import { StaleBanner } from '../scenario/StaleBanner.tsx'
import { ApproveDialog } from './ApproveDialog.tsx'
import { Diff } from './Diff.tsx'
import { Orphans } from './Orphans.tsx'

/** The list shows the first few of a long group. Approving together takes the whole of it. */
const MOST_LISTED = 150

function causeOf({ state, causes }: Pick<DiffSummary, 'state' | 'causes'>, { t, language }: Words): string {
  if (state !== 'moved' || causes.length === 0) return t(goldenStates[state])
  if (causes.some(({ kind }) => kind === 'engine')) return t(words.engine)
  return wordCause(causes[0], language) + (causes.length > 1 ? ` (+ ${t(otherCauses(causes.length - 1))})` : '')
}

function Groups({ groups, id }: { groups: ReviewGroup[]; id: string }): ReactNode {
  const wording = useWords()
  const each = Math.ceil(MOST_LISTED / Math.max(groups.length, 1))
  return (
    <SideList
      folds
      label={wording.t(campaignWords.scenarios)}
      value={id}
      onChange={(picked) => replaceRoute({ screen: 'review', id: picked })}
      groups={groups.slice(0, MOST_LISTED).map((group) => ({
        title:
          causeOf(group, wording) + (group.scenarios.length > each ? ` · ${each}/${wording.number(group.scenarios.length)}` : ''),
        items: group.scenarios.slice(0, each).map((scenario) => ({
          id: scenario.id,
          label: scenario.id,
          description: scenario.title,
          after: scenario.isStale && <StatusIcon state="stale" />,
        })),
      }))}
    />
  )
}

function Review({ groups, id }: { groups: ReviewGroup[]; id: string }): ReactNode {
  const wording = useWords()
  const { t } = wording
  const query = useCall('review.diff', { id }, { follows: 'results' })
  const [signing, setSigning] = useState<{ diff: DiffSummary; shown: Approvable[] } | null>(null)
  const view = query.isError ? undefined : query.data
  const diff = view?.diff
  const own = view && diff && approvableOf(view.outcome, diff)
  const together = groups.find(({ causeKey }) => causeKey === diff?.causeKey)?.scenarios.length ?? 0
  const isDisabled = useReadOnly() !== null || !own || view.isStale
  const gathering = useAction(async (options) => {
    const shown = await call('review.members', { causeKey: diff!.causeKey }, options)
    if (shown.length === 0) throw new Problem({ code: 'changed_meanwhile', text: words.groupGone })
    // The one on the screen is approved as the screen shows it.
    setSigning({ diff: diff!, shown: shown.map((member) => (member.id === id ? own! : member)) })
  })
  const actions = (
    <>
      {together > 1 && (
        <Button isDisabled={isDisabled} isPending={gathering.isPending} onPress={() => void gathering.run()}>
          {t(approveTogether(together))}
        </Button>
      )}
      <Button variant="primary" icon={Check} isDisabled={isDisabled} onPress={() => setSigning({ diff: diff!, shown: [own!] })}>
        {t(words.approveOne)}
      </Button>
    </>
  )
  return (
    <Page title={t(commandNames.review)} layout="bare" actions={actions}>
      <Split side={<Groups groups={groups} id={id} />}>
        {view?.isStale && <StaleBanner id={id} />}
        <Pane key={id}>
          <h2 className="review-title">
            <Link to={{ screen: 'scenario', id }}>{id}</Link> <span className="muted">{view?.outcome.title}</span>
          </h2>
          <Loaded query={query} label={t(scenarioWords.working)}>
            {(loaded) => (
              <Currency value={loaded.outcome.currency}>
                <Diff {...loaded} />
              </Currency>
            )}
          </Loaded>
        </Pane>
      </Split>
      {signing && <ApproveDialog cause={causeOf(signing.diff, wording)} shown={signing.shown} onClose={() => setSigning(null)} />}
    </Page>
  )
}

/** A result that is stale or missing may hide a diff. */
function NoDiff(): ReactNode {
  const { t } = useWords()
  const overview = useOverview().data
  if (!overview) return null
  const { stale, idle, pending, running } = overview.standings
  const unknown = stale + idle + pending + running
  const next =
    unknown > 0 ? (
      <Button variant="primary" isPending={overview.run !== null} onPress={() => void run('changed')}>
        {t(idle === overview.total ? commandNames.runAll : commandNames.runChanged)}
      </Button>
    ) : (
      <Button onPress={() => void navigate({ screen: 'campaign' })}>{t(words.toCampaign)}</Button>
    )
  return (
    <EmptyState icon={GitCompareArrows} title={t(unknown > 0 ? withoutResult(unknown) : words.nothing)} action={next}>
      {t(words.nothingHelp)}
    </EmptyState>
  )
}

export default function ReviewScreen({ route }: ScreenProps<'review'>): ReactNode {
  const { t } = useWords()
  const query = useCall('review.groups', undefined, { follows: 'results' })
  const first = query.data?.[0]?.scenarios[0].id
  const isCurrent = !query.isFetching && !query.isStale
  // The first is pinned, so that a campaign that ends meanwhile does not swap the diff being read.
  useEffect(() => {
    if (route.id === undefined && first !== undefined && isCurrent) replaceRoute({ screen: 'review', id: first })
  }, [route.id, first, isCurrent])
  const id = route.id ?? first
  if (query.data && id !== undefined) return <Review groups={query.data} id={id} />
  return (
    <Page title={t(commandNames.review)}>
      <Orphans />
      <Loaded query={query}>{() => <NoDiff />}</Loaded>
    </Page>
  )
}
