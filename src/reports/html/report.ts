/** The validation report: one HTML file with no script and nothing to fetch, laid out for A4. */
import { verdictName } from '../../messages/campaign.ts'
import { examinationOf } from '../../messages/exam/verdicts.ts'
import { wordMoment } from '../../messages/reports/evidence.ts'
import { reportWords as words } from '../../messages/reports/report.ts'
import type { Language } from '../../model/text.ts'
import type { Dossier } from '../dossier.ts'
import { element, Markup, render, tag } from '../markup.ts'
import { comparisonSection } from './comparison.ts'
import { cover } from './cover.ts'
import { coverageSection, strengthSection } from './coverage.ts'
import { adjustmentsOf, adjustmentsSection, dataSection, retiredSection } from './data.ts'
import { figuresSection } from './figures.ts'
import styles from './report.css?raw'
import { failuresSection, notAttemptedSection, passesSection } from './scenarios.ts'

/** Every character as its code, so that no name can close the string or the style sheet. */
const cssText = (text: string): string =>
  `"${Array.from(text, (character) => `\\${character.codePointAt(0)!.toString(16)} `).join('')}"`

function runningHeads({ name, campaign }: Dossier, language: Language): string {
  const verdict = verdictName(campaign)[language] + (campaign.partial ? ` (${words.partial[language]})` : '')
  const heads = {
    'top-left': campaign.examinee
      ? examinationOf(campaign.examinee)[language].slice(0, 90)
      : `${words.title[language]} · ${name.slice(0, 70)}`,
    'top-right': verdict,
    'bottom-left': `${words.campaign[language]} ${campaign.id} · ${wordMoment(campaign.startedAt, language)}`,
  }
  const boxes = Object.entries(heads).map(([box, text]) => `@${box} { content: ${cssText(text)} }`)
  return `@page { ${boxes.join(' ')} }\n`
}

export function htmlReport(dossier: Dossier, language: Language): string {
  const { name, campaign, coverage, strength } = dossier
  const { outcomes } = campaign
  const adjustments = adjustmentsOf(outcomes, language)
  const sections = [
    failuresSection(outcomes, language),
    notAttemptedSection(outcomes, language),
    figuresSection(outcomes, language),
    comparisonSection(outcomes, language),
    campaign.examinee ? null : adjustmentsSection(adjustments, language),
    coverage && coverageSection(coverage, language),
    strength && strengthSection(strength, language),
    dataSection(dossier, language),
    retiredSection(dossier, language),
    passesSection(outcomes, language),
  ].filter((section) => section !== null && section !== undefined)
  const head = tag(
    'head',
    element('meta', { charset: 'utf-8' }),
    element('meta', { 'http-equiv': 'Content-Security-Policy', content: "default-src 'none'; style-src 'unsafe-inline'" }),
    element('meta', { name: 'viewport', content: 'width=device-width, initial-scale=1' }),
    tag('title', `${words.title[language]} · ${name}`),
    tag('style', new Markup(runningHeads(dossier, language) + styles)),
  )
  const parts = sections.map(({ title, body }, rank) => [
    '\n',
    element('section', { id: `part-${rank + 1}` }, tag('h2', `${rank + 1}. ${title[language]}`), body),
  ])
  const page = element(
    'html',
    { lang: language },
    head,
    tag('body', tag('main', cover(dossier, sections, adjustments.count, language), parts)),
  )
  // In print, the narrow space between French thousands all but vanishes.
  return `<!doctype html>\n${render(page).replaceAll('\u202f', '\u00a0')}\n`
}
