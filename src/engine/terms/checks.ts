import type { Anomaly } from '../../model/results/anomaly.ts'
import type { Findings } from '../careers/acknowledgements.ts'
import { checkCategories } from './categories.ts'
import { checkCurrencies } from './currencies.ts'
import { unknownEntities, type Dated } from './reach.ts'

/** What stands at both dates of a waterfall is one cause, and is reported once. */
export const checkTerms = (dates: Dated[], findings: Findings): Anomaly[] => [
  ...unknownEntities(dates),
  ...checkCurrencies(dates, findings),
  ...checkCategories(dates, findings),
]
