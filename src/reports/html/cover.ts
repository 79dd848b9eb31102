/** The first page: all that a partner needs in order to decide, and the place to sign. */
import { emptyCorpus, verdictName, whyPartial, wordCounts } from '../../messages/campaign.ts'
import { examinationOf, notEtalons } from '../../messages/exam/verdicts.ts'
import { formatNumber } from '../../messages/format.ts'
import { coverageVerdict, coverageWords, wordStrength } from '../../messages/reports/coverage.ts'
import { colon, evidenceWords, wordMoment, wordReplay, wordVersions } from '../../messages/reports/evidence.ts'
import { reportWords as words } from '../../messages/reports/report.ts'
import { headings } from '../../messages/terminal.ts'
import { accuracyCaveat, carriedSeals, proofMeanings, proofNames, wordShares } from '../../messages/proofs.ts'
import { assuranceOf, proofs, type Assurance } from '../../model/results/outcome.ts'
import { warningsOf } from '../../model/results/warnings.ts'
import type { Language, Text } from '../../model/text.ts'
import type { Dossier } from '../dossier.ts'
import { element, tag, type Content } from '../markup.ts'
import { bullets, signs, type Section } from './parts.ts'

function proofTable(assurance: Assurance, language: Language): Content {
  const row = (proof: (typeof proofs)[number]): Content => {
    const shares = wordShares(proof, assurance, language)
    return tag(
      'tr',
      tag('td.count', formatNumber(assurance[proof], language)),
      tag('th', proofNames[proof][language]),
      tag(
        'td',
        assurance[proof] > 0 ? proofMeanings[proof][language] : tag('span.note', words.none[language]),
        shares && tag('p.note', `${words.ofWhich[language]} ${shares}`),
      ),
    )
  }
  return tag('table.proofs', tag('tbody', proofs.filter((proof) => proof === 'proven' || assurance[proof] > 0).map(row)))
}

function attention({ campaign, coverage, strength, retired }: Dossier, adjustments: number, language: Language): Content {
  const counted = (name: Text, count: number): string => name[language] + colon[language] + formatNumber(count, language)
  const warned = campaign.outcomes.filter((outcome) => warningsOf(outcome).length > 0).length
  const points = [
    coverage &&
      (coverage.requirements.length === 0 && coverage.complete ? coverageWords.noRequirements : coverageVerdict(coverage))[
        language
      ],
    coverage && counted(coverageWords.untestable, coverage.requirements.filter(({ untestable }) => untestable).length),
    counted(headings.adjustments, adjustments),
    warned > 0 && counted(words.warned, warned),
    retired.length > 0 && counted(words.retired, retired.length),
    strength && wordStrength(strength)[language],
  ]
  return bullets(points.filter(Boolean))
}

function signOff(language: Language): Content {
  const box = (role: Text): Content =>
    tag(
      'div.visa',
      tag('b', role[language]),
      [words.name, words.date, words.signature].map((line) => tag('p', line[language])),
    )
  return tag('div.pair', box(words.preparedBy), box(words.reviewedBy))
}

export function cover(dossier: Dossier, sections: Section[], adjustments: number, language: Language): Content {
  const { name, campaign, versions, archive } = dossier
  const { verdict, counts, partial, outcomes, examinee } = campaign
  const assurance = assuranceOf(outcomes)
  const tone = verdict === 'passed' ? 'good' : 'bad'
  const differs = archive && archive.replay.discrepancies.count > 0
  const warnings = [
    partial && whyPartial(campaign),
    examinee ? notEtalons(examinee) : outcomes.length === 0 ? emptyCorpus : accuracyCaveat(assurance),
    carriedSeals(assurance),
    differs && wordReplay(archive.replay),
  ]
  const facts: [Text, string][] = [
    [words.ranOn, wordMoment(campaign.startedAt, language)],
    [words.campaign, campaign.id],
    [words.software, wordVersions(versions)],
  ]
  if (archive) facts.push([evidenceWords.digest, archive.digest])
  if (archive && !differs) facts.push([evidenceWords.replay, wordReplay(archive.replay)[language]])
  const contents = sections.map(({ title }, rank) => tag('li', element('a', { href: `#part-${rank + 1}` }, title[language])))
  return tag(
    'section.cover',
    tag('p.kicker', `${words.title[language]} · ${words.subject[language]}`),
    tag('h1', name),
    examinee && tag('h2', examinationOf(examinee)[language]),
    tag(
      'dl',
      facts.map(([term, value]) => [tag('dt', term[language]), tag('dd', value)]),
    ),
    tag(
      `div.verdict.${tone}`,
      tag('strong', `${signs[tone]} ${verdictName(campaign)[language]}`),
      tag('span', wordCounts(counts, language)),
    ),
    warnings.map((warning) => warning && tag('p.warning.warn', warning[language])),
    !examinee && [tag('h3', words.shown[language]), proofTable(assurance, language)],
    tag(
      'div.pair',
      !examinee && tag('div', tag('h3', words.attention[language]), attention(dossier, adjustments, language)),
      tag('nav', tag('h3', words.contents[language]), tag('ol', contents)),
    ),
    tag('h3', words.signOff[language]),
    signOff(language),
  )
}
