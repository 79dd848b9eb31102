import type { UseQueryResult } from '@tanstack/react-query'
import type { Input } from '../../model/ipc/contract.ts'
import type { Overview } from '../../model/ipc/results.ts'
import { call, failuresIn } from '../core/ipc.ts'
import { useCall } from '../core/queries.ts'
import { toastFailures } from '../kit/Toasts.tsx'

export const useOverview = (): UseQueryResult<Overview> => useCall('campaign.overview', undefined, { follows: 'results' })

/** Runs in the background, whatever screen the user goes to. Resolves once the campaign has ended. */
export async function run(wanted: Input<'campaign.run'>): Promise<void> {
  await call('campaign.run', wanted).catch((error) => toastFailures(failuresIn(error)))
}

export const cancelRun = (): Promise<void> => call('campaign.cancel')
