import { answers, movementKinds, sexes } from '../../model/datasets/dataset.ts'
import { fold } from '../../model/text.ts'

export const codeLists = { sex: sexes, kind: movementKinds, portable: answers }
export type CodeField = keyof typeof codeLists

const restructuring =
  'restructur(ing|e|ation)|reorgani[sz]ation|redundan(t|cy|cies)|retrench(ment|ed)|downsizing|reduction in force|rif|workforce reduction|' +
  '(position|job|role) eliminat(ed|ion)|(site|plant) closure|mass lay ?offs?|collective (dismissal|redundancy)|' +
  '(suppression|compression|reduction) (de |du |des |d )?(postes?|personnel|effectifs?)|fermeture (de |du |d |de l )?(site|usine|etablissement)|' +
  'motif economique|pse|pdv|csp|rcc|plan (social|de sauvegarde de l emploi|de departs? volontaires?)'

/** An exit is a curtailment wherever its wording goes on to name a restructuring, unless it denies it or names a retirement. */
const leaving = 'lic|licenc|licenciee?|licenciements?|depart|rupture|dismissal|dismissed|termination|terminated|lay ?off'
const restructuringAfterAnExit =
  'eco|economiques?|economic|collectifs?|conventionnelle collective|fermeture|liquidation judiciaire|cessation d activite'
const denial = 'non|hors|autres?|sauf|not|other|retraite|retirement'

const business = '(d |de |de la |de l )?(activite|filiale|entreprise|societe|fonds( de commerce)?|branche)'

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
      `curtailment|reduction de regime|(voluntary |compulsory |made )?(${restructuring})( voluntary| compulsory)?|` +
      `(${leaving})( (?!(${denial}) )[^ ]+)* (${restructuring}|${restructuringAfterAnExit})( .+)?`,
    disposal:
      '(business )?disposal|divest(ment|iture|ed)|(business|subsidiary) (sale|sold)|sale of (a |the )?(business|subsidiary)|tupe (transfer )?out|' +
      `cession|(cession|vente)( partielle)? ${business}|sortie (de |du )?perimetre`,
    acquisition:
      '(hire |(embauche|entree) (suite a |par )?)?(business )?acquisition|acquired|business combination|takeover|tupe (transfer )?in|' +
      `(acquisition|rachat|reprise) ${business}|reprise d[eu] personnel|regroupement d entreprises?|entree (de |dans le )?perimetre`,
    award:
      '([0-9]+ years? )?((long service |service |jubilee |anniversary )?award|jubilee( bonus| payment)?|long service (bonus|payment))( [0-9]+ years)?|jubile|' +
      '((prime|gratification) (de )?)?medailles?( d honneur)?( (du )?travail)?( .+ ans|( echelon)?( (d )?(argent|or)| (de )?vermeil| grand or))?',
  },
  portable: { true: 'true|yes|y|oui|o|vrai|1', false: 'false|no|n|non|faux|0' },
}

/** The 1-based rank in the field's list of the value that `text` names, or 0. */
export function codeNamed(field: CodeField, text: string): number {
  const name = fold(text)
    .replace(/\(e\)/g, '')
    .replace(/[-_.,:/'()\s]+/g, ' ')
    .trim()
  const patterns: Record<string, string> = words[field]
  // The last that fits, since a `licenciement économique` is a `licenciement` too.
  return codeLists[field].findLastIndex((value) => new RegExp(`^(?:${patterns[value]})$`).test(name)) + 1
}
