/** Coverage of the requirements, and the planted mistakes. */
import {
  coverageVerdict,
  coverageWords as words,
  impactNames,
  unknownRequirement,
  wordKills,
  wordState,
  wordStateCounts,
  wordStrength,
} from '../../messages/reports/coverage.ts'
import { colon } from '../../messages/reports/evidence.ts'
import { caughtNames, mistakeNames, notExercised } from '../../messages/strength.ts'
import { strengthLeftOut } from '../../messages/terminal.ts'
import {
  isGap,
  type Coverage,
  type CoverageState,
  type ReferenceCoverage,
  type RequirementCoverage,
} from '../../model/results/coverage.ts'
import type { MistakeResult, Strength } from '../../model/results/strength.ts'
import type { Language, Text } from '../../model/text.ts'
import { tag, type Content } from '../markup.ts'
import { badge, bullets, capped, someIds, table, type Section, type Tone } from './parts.ts'

const MOST_ROWS = 300

const tones: Record<CoverageState, Tone> = {
  proven: 'good',
  reperformed: 'good',
  reported: 'good',
  refused: 'good',
  frozen: 'plain',
  asserted: 'plain',
  pending: 'plain',
  untestable: 'warn',
  failing: 'bad',
  uncovered: 'bad',
}

function matrix<T extends RequirementCoverage | ReferenceCoverage>(
  heading: Text,
  title: Text,
  items: T[],
  name: (item: T) => Content,
  language: Language,
): Content {
  const row = (item: T): Content[] => [
    name(item),
    [badge(tones[item.state], wordState(item)[language]), item.state === 'proven' && tag('p.note', wordKills(item, language))],
    tag(
      'span.note',
      someIds(
        item.scenarios.map(({ id }) => id),
        2,
      ),
    ),
  ]
  const gapsFirst = items.toSorted((a, b) => Number(isGap(b)) - Number(isGap(a)))
  const titles = [title, words.state, words.scenarios].map((one) => one[language])
  return (
    items.length > 0 && [
      tag('h3', heading[language]),
      tag('p.lead', wordStateCounts(items, language)),
      capped(gapsFirst, MOST_ROWS, language, (shown) => table(titles, shown.map(row), 3, 'matrix')),
    ]
  )
}

export function coverageSection(coverage: Coverage, language: Language): Section {
  const { requirements, references, unknown, failures } = coverage
  const named = ({ id, text, reference }: RequirementCoverage): Content => [
    tag('span.id', id),
    text,
    ' ',
    tag('span.note.cited', reference.join(' ; ')),
  ]
  const limits = requirements.flatMap((requirement) => {
    const { untestable } = requirement
    return untestable
      ? [
          [
            named(requirement),
            tag('p.fact', tag('b', impactNames[untestable.impact][language] + colon[language]), untestable.reason),
          ],
        ]
      : []
  })
  const faults = [...failures.map(({ text }) => text), ...unknown.map(unknownRequirement)].map((text) => text[language])
  const body = [
    tag(
      'p.lead',
      coverageVerdict(coverage)[language],
      requirements.length + failures.length === 0 && ` ${words.noRequirements[language]}`,
    ),
    capped(faults, 30, language, bullets),
    limits.length > 0 && [tag('h3', words.untestable[language]), capped(limits, MOST_ROWS, language, bullets)],
    matrix(words.requirements, words.requirement, requirements, named, language),
    matrix(words.references, words.reference, references, ({ reference }) => reference, language),
  ]
  return { title: words.coverage, body }
}

const caughtTones: Record<MistakeResult['caught'], Tone> = { kill: 'good', green: 'warn', missed: 'bad' }

export function strengthSection(strength: Strength, language: Language): Section {
  const rows = strength.results.map(({ mistake, caught, by, exercised }) => [
    mistakeNames[mistake][language],
    badge(caughtTones[caught], caughtNames[caught][language]),
    tag('span.note', exercised ? someIds(by, 2) : notExercised[language]),
  ])
  const { length: leftOut } = strength.leftOut
  const body = [
    tag('p.lead', words.strengthMeaning[language]),
    tag('p', wordStrength(strength)[language], leftOut > 0 && ` ${strengthLeftOut(leftOut)[language]}`),
    table(
      [words.mistake, words.state, words.scenarios].map((title) => title[language]),
      rows,
      3,
      'matrix',
    ),
  ]
  return { title: words.strength, body }
}
