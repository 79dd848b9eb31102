/** Expectations in words: what was expected, what was found, and why a scenario fails. */
import type { Acknowledgement } from '../model/pipelines.ts'
import type { AnomalyCode, AnomalyCount } from '../model/results/anomaly.ts'
import type { DiffSummary } from '../model/results/diff.ts'
import type { Failure } from '../model/failure.ts'
import type { AssertionCheck, SealState } from '../model/results/outcome.ts'
import { WIDEST_TOLERANCE_PERCENT, type ExpectedAnomaly, type Tolerance } from '../model/corpus/expect.ts'
import type { Language, Text } from '../model/text.ts'
import { anomalyNames } from './anomalies/anomalies.ts'
import { wordCause, wordExtent, wordMovedFigure, wordPath } from './diff.ts'
import { counted, formatFigure, formatGap, formatNumber, formatPercent, inBoth, quoted } from './format.ts'
import { operationNames, severityNames } from './terms.ts'
import { wordValue } from './values.ts'

export const failure = (code: string, fr: string, en: string): Failure => ({ code, text: { fr, en } })

/** A failure worded from parts that each language formats in its own way. */
export function worded(code: string, word: (language: Language) => Text): Failure {
  return { code, text: inBoth((language) => word(language)[language]) }
}

export function wordTolerance({ abs, rel }: Tolerance, language: Language): string {
  const parts = [abs === undefined ? '' : formatFigure(abs, language), rel === undefined ? '' : formatPercent(rel, language, 14)]
  return `± ${parts.filter(Boolean).join(language === 'fr' ? ' ou ' : ' or ')}`
}

/** A value of an assertion, with enough decimals for its gap to show. */
export function wordCheckValue(value: string | number, { path, gap, passed }: AssertionCheck, language: Language): string {
  if (typeof value === 'string') return quoted(wordValue(path.at(-1)!, value, language), language)
  if (!gap || passed) return formatFigure(value, language)
  return formatNumber(value, language, Math.min(15, Math.max(2, 1 - Math.floor(Math.log10(Math.abs(gap))))))
}

export function wordExpected(check: AssertionCheck, language: Language): string {
  const values = [check.expected].flat().map((value) => wordCheckValue(value, check, language))
  return `${operationNames[check.op][language]} ${values.join(language === 'fr' ? ' et ' : ' and ')}`
}

export function assertionFailed(check: AssertionCheck): Failure {
  return worded('assertion_failed', (language) => {
    const name = `${wordPath(check.path, language)} (${check.path.join('.')})`
    const actual = check.actual === null ? { fr: 'vide', en: 'empty' }[language] : wordCheckValue(check.actual, check, language)
    const expected = wordExpected(check, language)
    if (check.gap === null || check.allowed === null) {
      return {
        fr: `${name} vaut ${actual}, et devrait être ${expected}.`,
        en: `${name} is ${actual}, and should be ${expected}.`,
      }
    }
    const [gap, allowed] = [formatGap(check.gap, language), formatFigure(check.allowed, language)]
    return {
      fr: `${name} vaut ${actual}, et devrait être ${expected} : l’écart est de ${gap}, pour une tolérance de ${allowed}.`,
      en: `${name} is ${actual}, and should be ${expected}: the gap is ${gap}, for a tolerance of ${allowed}.`,
    }
  })
}

const toleranceBases = {
  obligation: { fr: 'l’engagement', en: 'the obligation' },
  mean: { fr: 'l’engagement moyen d’un salarié', en: 'the mean obligation of an employee' },
  compared: { fr: 'la moyenne des montants rapprochés', en: 'the mean of the amounts compared' },
  figure: { fr: 'ce chiffre', en: 'that figure' },
} satisfies Record<string, Text>

/** What an absolute tolerance is measured against. */
export type ToleranceBase = keyof typeof toleranceBases

export function toleranceTooWide(key: string, abs: number, base: ToleranceBase, widest: number): Failure {
  return worded('tolerance_too_wide', (language) => {
    const [given, most] = [abs, Math.floor(widest)].map((value) => formatFigure(value, language))
    const limit = formatPercent(WIDEST_TOLERANCE_PERCENT / 100, language)
    return {
      fr: `${key}\u00a0: une tolérance (abs) de ${given} dépasse ${limit} de ${toleranceBases[base].fr}, et laisserait passer un résultat faux. Ramenez-la à ${most} au plus.`,
      en: `${key}: a tolerance (abs) of ${given} is over ${limit} of ${toleranceBases[base].en}, and would let a wrong result pass. Bring it down to ${most} at most.`,
    }
  })
}

export const reported = {
  expected: (source: string): Text => ({ fr: `Mêmes totaux que\u00a0: ${source}`, en: `The same totals as: ${source}` }),
  actual: (figures: number, apart: number): Text => ({
    fr: `${counted(figures, 'fr', 'chiffre rapproché', 'chiffres rapprochés')}, ${formatNumber(apart, 'fr')} hors tolérance`,
    en: `${counted(figures, 'en', 'figure')} compared, ${formatNumber(apart, 'en')} past the tolerance`,
  }),
  gap: (source: string, apart: number): Failure =>
    failure(
      'reported_gap',
      `Le calcul ne retrouve pas ${counted(apart, 'fr', 'chiffre')} de ${quoted(source, 'fr')}.`,
      `The calculation does not reach ${counted(apart, 'en', 'figure')} of ${quoted(source, 'en')}.`,
    ),
}

export function pathLeadsNowhere(path: string[]): Failure {
  const name = path.join('.')
  return failure(
    'path_not_found',
    `Le chemin ${quoted(name, 'fr')} ne mène à aucune valeur du résultat.`,
    `The path ${quoted(name, 'en')} leads to no value in the result.`,
  )
}

/** Another program may give a code of its own. */
export const namedAnomaly = (code: AnomalyCode, language: Language): string =>
  Object.hasOwn(anomalyNames, code) ? `${anomalyNames[code][language]} (${code})` : code

export function wordAnomalyCounts(counts: AnomalyCount[], language: Language): string {
  return counts
    .map(({ code, count }) => namedAnomaly(code, language) + (count > 1 ? ` × ${formatNumber(count, language)}` : ''))
    .join(', ')
}

export function wordExpectedAnomaly(expected: ExpectedAnomaly, language: Language): string {
  const { code, employee, severity, count, must_mention: mention, must_not_mention: omit } = expected
  const words = (list: string[]): string => list.map((item) => quoted(item, language)).join(', ')
  return [
    namedAnomaly(code, language),
    employee && `${{ fr: 'salarié', en: 'employee' }[language]} ${employee}`,
    severity && severityNames[severity][language].toLowerCase(),
    count && (language === 'fr' ? `${count} fois` : counted(count, 'en', 'time')),
    mention && `${{ fr: 'mentionnant', en: 'mentioning' }[language]} ${words(mention)}`,
    omit && `${{ fr: 'sans mentionner', en: 'not mentioning' }[language]} ${words(omit)}`,
  ]
    .filter(Boolean)
    .join(', ')
}

export function raised(count: number): Text {
  if (count === 0) return { fr: 'Non levée', en: 'Not raised' }
  return { fr: `Levée ${formatNumber(count, 'fr')} fois`, en: `Raised ${counted(count, 'en', 'time')}` }
}

export const otherWords: Text = { fr: 'Levée, mais en d’autres termes', en: 'Raised, but in other words' }

export const withoutAnomaly = (code: AnomalyCode): Text => ({
  fr: `Sans anomalie : ${namedAnomaly(code, 'fr')}`,
  en: `No anomaly: ${namedAnomaly(code, 'en')}`,
})

export function anomalyNotMatched(expected: Text, actual: Text): Failure {
  return failure(
    'anomaly_not_matched',
    `Anomalie attendue : ${expected.fr}. ${actual.fr}.`,
    `Expected anomaly: ${expected.en}. ${actual.en}.`,
  )
}

export function anomalyForbidden(code: AnomalyCode, count: number): Failure {
  return failure(
    'anomaly_forbidden',
    `Cette anomalie ne devait pas être levée : ${namedAnomaly(code, 'fr')}. ${raised(count).fr}.`,
    `This anomaly must not be raised: ${namedAnomaly(code, 'en')}. ${raised(count).en}.`,
  )
}

export const refusal: Text = { fr: 'Données refusées', en: 'Inputs refused' }
export const acceptance: Text = { fr: 'Données acceptées', en: 'Inputs accepted' }

export const refusedFor = (blocking: AnomalyCount[]): Text => ({
  fr: `${refusal.fr} : ${wordAnomalyCounts(blocking, 'fr')}`,
  en: `${refusal.en}: ${wordAnomalyCounts(blocking, 'en')}`,
})

export function refused(blocking: AnomalyCount[]): Failure {
  const { fr, en } = refusedFor(blocking)
  return failure('refused', `${fr}. Aucun chiffre n’est calculé.`, `${en}. No figure is worked out.`)
}

export const notRefused = failure(
  'not_refused',
  'Ces données devaient être refusées, et ont été acceptées.',
  'These inputs should have been refused, and were accepted.',
)

export function refusedOtherwise(blocking: AnomalyCount[]): Failure {
  return failure(
    'unexpected_anomaly',
    `Le refus a un motif que le scénario n’attend pas : ${wordAnomalyCounts(blocking, 'fr')}.`,
    `The refusal has a reason that the scenario does not expect: ${wordAnomalyCounts(blocking, 'en')}.`,
  )
}

export function idleAcknowledgement({ code, employee, entity, category }: Acknowledgement): Failure {
  const names = [entity, category].filter((name) => name !== undefined)
  const what = inBoth((language) =>
    [wordExpectedAnomaly({ code, employee }, language), ...names.map((name) => quoted(name, language))].join(', '),
  )
  return failure(
    'acknowledgement_unmatched',
    `Une justification ne correspond à aucune anomalie : ${what.fr}. Retirez-la de acknowledge.`,
    `An acknowledgement matches no anomaly: ${what.en}. Remove it from acknowledge.`,
  )
}

export function sealFailure(state: Exclude<SealState, 'intact'>, id: string): Failure {
  return state === 'unsealed'
    ? failure(
        'oracle_unsealed',
        `L’oracle ${id} n’est pas scellé. Relisez-le, puis scellez-le.`,
        `Oracle ${id} is not sealed. Review it, then seal it.`,
      )
    : failure(
        'seal_broken',
        `Le sceau de l’oracle ${id} est rompu : l’oracle, un fichier qu’il cite ou le sceau lui-même a changé depuis. Rétablissez-le, ou relisez-le et scellez-le à nouveau.`,
        `The seal of oracle ${id} is broken: the oracle, a file that it points to or the seal itself has changed since. Restore it, or review it and seal it again.`,
      )
}

export const mendedSinceSeal = ({ fr, en }: Text): Failure =>
  failure(
    'mended_since_seal',
    `Etalon a été corrigé depuis ce sceau, ce qui peut expliquer l’échec. ${fr}`,
    `Etalon has been mended since this seal, which may be why the kill fails. ${en}`,
  )

export const goldenStates: Record<DiffSummary['state'], Text> = {
  same: { fr: 'Identique au golden approuvé', en: 'Same as the approved golden' },
  moved: { fr: 'Différent du golden approuvé', en: 'Moved from the approved golden' },
  missing: { fr: 'Aucun golden approuvé', en: 'No golden approved yet' },
  edited: { fr: 'Golden modifié à la main', en: 'Golden edited by hand' },
}

export const goldenMissing = failure(
  'golden_missing',
  'Aucun golden n’est encore approuvé. Relisez le résultat, puis approuvez-le.',
  'No golden is approved yet. Review the result, then approve it.',
)

export function goldenEdited(file: string): Failure {
  const text = {
    fr: `${file} a été modifié depuis son approbation. Rétablissez ce fichier, ou relisez le résultat et approuvez-le à nouveau.`,
    en: `${file} was edited after it was approved. Restore that file, or review the result and approve it again.`,
  }
  return { code: 'golden_edited', file, text }
}

export function goldenMoved(diff: DiffSummary): Failure {
  const text = inBoth((language) => {
    const why = diff.causes.slice(0, 3).map((cause) => wordCause(cause, language))
    if (diff.causes.length > 3) why.push('…')
    const what = diff.figures.slice(0, 1).map((figure) => wordMovedFigure(figure, language))
    return (
      [goldenStates.moved[language], ...why, ...what, wordExtent(diff, language)]
        .map((part) => part.replace(/\.$/, ''))
        .join('. ') + '.'
    )
  })
  return { code: 'golden_moved', text }
}

export function notApprovable(id: string): Failure {
  return failure(
    'no_golden_expected',
    `${id} n’attend pas de golden : seul un scénario green avec expect.golden en a un.`,
    `${id} expects no golden: only a green scenario with expect.golden has one.`,
  )
}
