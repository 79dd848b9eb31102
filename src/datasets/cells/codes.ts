import { answers, movementKinds, sexes } from '../../model/datasets/dataset.ts'
import { fold } from '../../model/text.ts'

export const codeLists = { sex: sexes, kind: movementKinds, portable: answers }
export type CodeField = keyof typeof codeLists

/** A bare `1` or `2` for a sex, and a bare `Sortie` for a movement, mean different things in different files: they are left out. */
const words: { [F in CodeField]: Record<(typeof codeLists)[F][number], string> } = {
  sex: {
    M: 'm|h|hommes?|masculine?|masc|males?|man|men|mr|mister|monsieur',
    F: 'f|femmes?|feminine?|fem|females?|woman|women|mme|mlle|melle|mrs|ms|miss|madame|mademoiselle',
  },
  kind: {
    hire: '(re ?|new )?hired?|hiring|joiner|new joiner|(new |nouvel )?entrant|entry|recruitment|(re ?|nouvelle )?embauchee?( (en )?cd[di])?|entree|recrutement|arrivee',
    transfer:
      'transfer(red|t|ee?)?|(mutation|transfert?|mobilite)( (intra ?)?groupe?| interne| inter ?societes?)?|mutee?|(internal|intra ?group) transfer',
    retirement: '(early |normal )?retirement|retired|((depart|mise) (a la |en )?)?retraitee?( anticipee| normale| volontaire)?',
    death: 'death( in service)?|deceased|died|deces( en (activite|service))?|decedee?',
    withdrawal:
      'withdrawal|(voluntary )?resignation|resigned|dismissal|dismissed|termination|terminated|redundancy|lay ?off|end of contract|contract end|' +
      'demission(naire)?|licenciee?|licenciement( .+)?|rupture( conventionnelle| amiable| de contrat)|depart (negocie|avant la retraite)|' +
      'fin (de )?(cdd|contrat|periode d essai)|abandon de poste|revocation',
  },
  portable: { true: 'true|yes|y|oui|o|vrai|1', false: 'false|no|n|non|faux|0' },
}

/** The 1-based rank in the field's list of the value that `text` names, or 0. */
export function codeNamed(field: CodeField, text: string): number {
  const name = fold(text)
    .replace(/\(e\)/g, '')
    .replace(/[-_.'()\s]+/g, ' ')
    .trim()
  const patterns: Record<string, string> = words[field]
  return codeLists[field].findIndex((value) => new RegExp(`^(?:${patterns[value]})$`).test(name)) + 1
}
