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
      'withdrawal|(voluntary )?resignation|resigned|dismissal|dismissed|termination|terminated|lay ?off|end of contract|contract end|' +
      'demission(naire)?|licenciee?|licenciement( .+)?|rupture( conventionnelle| amiable| de contrat)|depart (negocie|avant la retraite)|' +
      'fin (de )?(cdd|contrat|periode d essai)|abandon de poste|revocation',
    curtailment:
      'curtailment|restructuring|(collective |voluntary |compulsory )?redundancy|(made )?redundant|retrench(ment|ed)|collective dismissal|downsizing|' +
      'restructuration|reduction (de regime|d effectifs?)|compression (de |du |d )?(personnel|effectifs?)|suppression (de |du )?poste|' +
      '(licenciement|licenciee?) (collectif|(collectif )?(pour )?((motif|cause|raison) )?eco(nomique)?)( .+)?|motif economique|' +
      'pse|pdv|plan (social|de sauvegarde de l emploi|de departs? volontaires?)|rupture conventionnelle collective',
    disposal:
      '(business )?disposal|divest(ment|iture|ed)|(business|subsidiary) (sale|sold)|sale of (a |the )?(business|subsidiary)|' +
      'cession( (d |de |de la |de l )?(activite|filiale|entreprise|societe|fonds de commerce|branche))?|sortie (de|du) perimetre',
    acquisition:
      '(business )?acquisition|acquired|business combination|takeover|acquisition (d |de )?(activite|filiale|entreprise|societe)|' +
      'rachat (d |de )(activite|filiale|entreprise|societe)|regroupement d entreprises?|entree (de|dans le) perimetre',
    award:
      '(long service |service |jubilee |anniversary )?award|jubilee( bonus| payment)?|long service (bonus|payment)|jubile|' +
      '((prime|gratification) (de )?)?medailles?( d honneur)?( (du )?travail)?( .+ ans| (d )?(argent|or)| (de )?vermeil| grand or)?',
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
  // The last that fits, since a `licenciement économique` is a `licenciement` too.
  return codeLists[field].findLastIndex((value) => new RegExp(`^(?:${patterns[value]})$`).test(name)) + 1
}
