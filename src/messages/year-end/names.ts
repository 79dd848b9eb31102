/** The keys and choices of a year-end, by name: for forms, paths and reports. */
import type { Classification, Fund, OtherPayments } from '../../model/pipelines.ts'
import { EXPERIENCE_BAND } from '../../model/results/result.ts'
import type { Option } from '../../model/terms/key.ts'
import type { Language, Text } from '../../model/text.ts'

export const yearEndKeys = {
  classify: { fr: 'Classement', en: 'Classification' },
  other_payments: { fr: 'Versements hors régime', en: 'Payments outside the plan' },
  assets: { fr: 'Actifs du régime', en: 'Plan assets' },
} satisfies Record<string, Text>

export const takenFrom: Text = { fr: 'Reprise de', en: 'Taken from' }

export const fundNames: Record<keyof Fund, Text> = {
  opening: { fr: 'Actifs à l’ouverture', en: 'Opening assets' },
  contributions: { fr: 'Cotisations versées', en: 'Contributions' },
  benefits_paid: { fr: 'Prestations payées par le fonds', en: 'Benefits paid from assets' },
  closing: { fr: 'Actifs à la clôture', en: 'Closing assets' },
}

export const judgementNames: Record<keyof Classification, Text> = {
  attribution: { fr: 'Changement de rattachement', en: 'Change of attribution' },
  retirement_age: { fr: 'Changement de l’âge de départ', en: 'Change of retirement age' },
}

const amendment: Text = { fr: 'Modification du régime', en: 'Plan amendment' }

interface Judgements {
  attribution: Record<Classification['attribution'], Option>
  retirement_age: Record<Classification['retirement_age'], Option>
  other_payments: Record<OtherPayments, Option>
  plan: Record<'awards', Option>
}

/** Each choice, with the sentence by which a report states it. */
export const judgements: Judgements = {
  attribution: {
    method: {
      name: { fr: 'Changement de méthode comptable', en: 'Change of accounting policy' },
      note: {
        fr: 'Un changement de rattachement des droits est un changement de méthode comptable (IAS 8)\u00a0: son effet corrige l’ouverture, hors résultat net et hors écarts actuariels.',
        en: 'A change of attribution is a change of accounting policy (IAS 8): its effect restates the opening, outside both profit or loss and remeasurements.',
      },
    },
    plan: {
      name: amendment,
      note: {
        fr: 'Un changement de rattachement des droits est une modification du régime (IAS 19 §104)\u00a0: son effet est un coût des services passés.',
        en: 'A change of attribution is a plan amendment (IAS 19 §104): its effect is past service cost.',
      },
    },
  },
  retirement_age: {
    demographic: {
      name: { fr: 'Hypothèse démographique', en: 'Demographic assumption' },
      note: {
        fr: 'Un changement de l’âge de départ est un changement d’hypothèse démographique (IAS 19 §76)\u00a0: son effet est un écart actuariel.',
        en: 'A change of retirement age is a change of demographic assumption (IAS 19 §76): its effect is a remeasurement.',
      },
    },
    plan: {
      name: amendment,
      note: {
        fr: 'Un changement de l’âge de départ est une modification du régime (IAS 19 §104)\u00a0: son effet est un coût des services passés.',
        en: 'A change of retirement age is a plan amendment (IAS 19 §104): its effect is past service cost.',
      },
    },
  },
  other_payments: {
    excluded: {
      name: { fr: 'Laissés hors de la variation', en: 'Left out of the waterfall' },
      note: {
        fr: 'Les versements que le régime ne prévoit pas sont laissés hors de la variation, et se comptabilisent à part.',
        en: 'Payments that the plan does not provide for are left out of the waterfall, and are booked apart.',
      },
    },
    benefits: {
      name: { fr: 'Comptés en prestations payées', en: 'Counted as benefits paid' },
      note: {
        fr: 'Les versements que le régime ne prévoit pas sont comptés en prestations payées, et pèsent donc sur les écarts d’expérience ou les réductions de régime.',
        en: 'Payments that the plan does not provide for are counted as benefits paid, and so weigh on experience or on curtailments.',
      },
    },
  },
  plan: {
    awards: {
      name: { fr: 'Médailles du travail', en: 'Long-service awards' },
      note: {
        fr: 'Les médailles du travail sont d’autres avantages à long terme (IAS 19 §156)\u00a0: leurs écarts actuariels passent en résultat net.',
        en: 'Long-service awards are other long-term benefits (IAS 19 §156): their remeasurements go to profit or loss.',
      },
    },
  },
}

/** Undefined for any other key or value. */
export function judgementOf(key: string, value: string): Option | undefined {
  const options: Record<string, Option> = Object.hasOwn(judgements, key) ? judgements[key as keyof Judgements] : {}
  return Object.hasOwn(options, value) ? options[value] : undefined
}

/** A band of a waterfall's experience, from its first age. */
export function ageBandName(first: string, language: Language): string {
  const last = Number(first) + EXPERIENCE_BAND - 1
  return { fr: `${first} à ${last} ans`, en: `Ages ${first} to ${last}` }[language].replaceAll(' ', '\u00a0')
}
