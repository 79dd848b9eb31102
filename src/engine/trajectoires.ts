/** Rebuilds each employee's path from dated photos. */
import { isBlocking } from '../model/results/anomaly.ts'
import type { Result, TrajectoiresFigures } from '../model/results/result.ts'
import type { TrajectoiresInputs } from '../model/pipelines.ts'
import { followCareers, requireDateOrder } from './careers/careers.ts'
import { historyOf } from './careers/events.ts'
import { entityColumn, peopleTable } from './careers/table.ts'
import { checkPhoto } from './census/photo.ts'

export function trajectoires(inputs: TrajectoiresInputs): Result<TrajectoiresFigures> {
  requireDateOrder(inputs.photos)
  const photos = inputs.photos.map((photo) => checkPhoto(photo, false))
  const careers = followCareers(photos, inputs)
  const { anomalies, idleAcknowledgements } = careers
  if (anomalies.some(isBlocking)) return { anomalies, idleAcknowledgements, output: null }
  const { periods, events } = historyOf(careers)
  const ranks = [...photos.keys()]
  const employees = peopleTable(careers, ranks.map(String), {
    entity: entityColumn(careers, ranks).done(),
    events: { type: 'events', values: events },
  })
  return { anomalies, idleAcknowledgements, output: { figures: { periods }, employees } }
}
