import { sourceOf, type Census, type Movements } from '../../model/datasets/dataset.ts'
import type { DataChange } from '../../model/results/diff.ts'
import { movementsOf, photoPathsOf, photosOf, type Calculation } from '../../model/pipelines.ts'
import { finder } from '../gaps.ts'

/** The datasets before the latest photo, and the movements, by the prefix that their fields bear in a golden. */
function earlierDatasets(calculation: Calculation): [string, Census | Movements | undefined][] {
  const paths = photoPathsOf(calculation)
  const photos = photosOf(calculation).map(({ census }, rank): [string, Census] => [`${paths[rank].at(-1)}.`, census])
  return [...photos.slice(0, -1), ['movements', movementsOf(calculation)]]
}

/** A change comes with the place of its employee's latest row. This points it to the file that holds the changed value. */
export function placeChanges(changes: DataChange[], calculation: Calculation): DataChange[] {
  const datasets = earlierDatasets(calculation).flatMap(([prefix, dataset]) =>
    dataset ? [{ prefix, dataset, find: finder(dataset.ids) }] : [],
  )
  return changes.map((change) => {
    const holder = datasets.find(({ prefix }) => change.field.startsWith(prefix))
    const index = holder?.find(change.employee) ?? -1
    return holder && index >= 0
      ? { ...change, file: sourceOf(holder.dataset, index).file, row: holder.dataset.rows[index] }
      : change
  })
}
