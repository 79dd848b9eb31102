/** The lines of IAS 19 §141, worked out employee by employee: never as what is left of a total. */
import { byCodeUnit } from '../../model/text.ts'
import type { Careers } from '../careers/careers.ts'
import { Fate } from '../careers/stayers.ts'
import type { Valued } from '../valuation/valuation.ts'
import { blankLedger, type Ledger, type Lines } from './ledger.ts'
import type { Payments } from './payments.ts'
import { keepsService, type Steps } from './steps.ts'

export function bookLines(careers: Careers, opened: Valued, steps: Steps<Float64Array>, { paid, strays }: Payments): Ledger {
  const { photos, roster, entityNames } = careers
  const [{ next, previous, fates }] = careers.periods
  const ledger = blankLedger(roster.ids.length, [...entityNames.values()].toSorted(byCodeUnit))
  const ranks = new Map(ledger.names.map((name, rank) => [name, rank]))
  const rankOf = (name: string | undefined): number => ranks.get(name ?? '') ?? -1
  const [openingEntities, closingEntities] = photos.map(({ census, entityKeys }) => {
    const byCode = entityKeys.map((key) => rankOf(entityNames.get(key)))
    return census.entity.codes.map((code) => byCode[code])
  })
  const { people, entities } = ledger
  const book = (line: keyof Lines, person: number, entity: number, amount: number): void => {
    people[line][person] += amount
    entities[line][entity] += amount
  }

  const { dbo, service_cost: serviceCost, interest_cost: interestCost } = opened.columns
  roster.persons[0].forEach((person, row) => {
    const entity = openingEntities[row]
    const expected = dbo[row] + serviceCost[row] + interestCost[row] - paid[row]
    book('opening', person, entity, dbo[row])
    book('service_cost', person, entity, serviceCost[row])
    book('interest_cost', person, entity, interestCost[row])
    book('benefits_paid', person, entity, -paid[row])
    if (!keepsService(fates[row])) return book('experience_leavers', person, entity, -expected)
    const actual = steps.actual[next[row]]
    book('experience_stayers', person, entity, actual - expected)
    if (fates[row] !== Fate.transferred) return
    book('transfers_out', person, entity, -actual)
    book('transfers_in', person, closingEntities[next[row]], actual)
  })

  const { actual, demographic, financial, plan } = steps
  roster.persons[1].forEach((person, row) => {
    const entity = closingEntities[row]
    if (previous[row] < 0 || !keepsService(fates[previous[row]])) book('new_entrants', person, entity, actual[row])
    book('demographic', person, entity, demographic[row] - actual[row])
    book('financial', person, entity, financial[row] - demographic[row])
    book('past_service_cost', person, entity, plan[row] - financial[row])
  })

  // Nothing was provided for these people, so what they are paid is wholly an experience loss.
  for (const { person, entity, amount } of strays) {
    book('benefits_paid', person, rankOf(entity), -amount)
    book('experience_leavers', person, rankOf(entity), amount)
  }
  return ledger
}
