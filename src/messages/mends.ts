/** Figures that an earlier version got wrong. A diff against a golden approved before the mend gives it as the reason. */
import { movementKinds } from '../model/datasets/dataset.ts'
import { movementsOf, type Calculation, type WaterfallInputs } from '../model/pipelines.ts'
import type { AnomalyCode } from '../model/results/anomaly.ts'
import type { FigureName } from '../model/results/fields.ts'
import type { Text } from '../model/text.ts'

export interface Mend {
  /** Whether these inputs met the fault. */
  applies(calculation: Calculation): boolean
  /** All that it can move. Anything else that moves is still put down to the calculation. */
  moves: (FigureName | AnomalyCode | 'cash_flows')[]
  /** What was wrong, and what is right, in a sentence or two. */
  text: Text
}

const events: FigureName[] = ['experience_stayers', 'experience_leavers', 'new_entrants', 'profit_or_loss', 'remeasurements']

/** Each attribution that a date's terms state, with its place. */
function attributionsIn(terms: unknown, place = ''): string[] {
  if (typeof terms !== 'object' || terms === null) return place.endsWith('.attribution') ? [`${place} ${terms}`] : []
  return Object.entries(terms).flatMap(([key, inner]) => attributionsIn(inner, `${place}.${key}`))
}

function restatesAttribution({ opening, closing, classify }: WaterfallInputs): boolean {
  const [before, after] = [opening, closing].map(({ plan, entities }) => attributionsIn({ plan, entities }).toSorted().join())
  return classify?.attribution !== 'plan' && before !== after
}

/** Goldens store these keys, so none is ever renamed. */
export const mends: Record<string, Mend> = {
  attribution_restated: {
    applies: (calculation) => calculation.pipeline === 'waterfall' && restatesAttribution(calculation.inputs),
    moves: [
      'service_cost',
      'interest_cost',
      'transfers_out',
      'transfers_in',
      'past_service_cost',
      'demographic',
      'financial',
      ...events,
    ],
    text: {
      fr: 'Un changement de rattachement était compté en coût des services passés. C’est un changement de méthode (IAS 8) : l’ouverture est retraitée. classify: {attribution: plan} redonne l’ancien classement.',
      en: 'A change of attribution was counted as past service cost. It is a change of method (IAS 8), so the opening is restated. classify: {attribution: plan} gives the former split.',
    },
  },
  events_set_apart: {
    applies: (calculation) =>
      movementsOf(calculation)?.movement.some((code) =>
        ['curtailment', 'disposal', 'acquisition'].includes(movementKinds[code - 1]),
      ) ?? false,
    moves: ['service_cost', 'interest_cost', ...events],
    text: {
      fr: 'Les réductions de régime, cessions et acquisitions étaient comptées comme des départs et des embauches ordinaires. Chacune a sa ligne (IAS 19 §102-105, §141(h)). Les lire comme withdrawal ou hire, par values dans les réglages du fichier, redonne l’ancien classement.',
      en: 'Curtailments, disposals and acquisitions were counted as ordinary exits and hires. Each has its own line (IAS 19 §102-105, §141(h)). Reading them as withdrawal or hire, with values in the file’s settings, gives the former split.',
    },
  },
}
