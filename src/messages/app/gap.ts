/** What only the window says of an explained gap. */
import type { Text } from '../../model/text.ts'

export const gapScreenWords = {
  searching: { fr: 'Recherche de ce qui explique l’écart', en: 'Looking for what explains the gap' },
  searchHelp: {
    fr: 'Etalon essaie d’autres conventions, d’autres hypothèses et des erreurs types, salarié par salarié.',
    en: 'Etalon tries other conventions, other assumptions and typical mistakes, employee by employee.',
  },
  adopt: { fr: 'Adopter comme cas', en: 'Adopt as a case' },
  adoptHelp: {
    fr: 'Le scénario reçoit un cas qui applique ces différences, et qui est comparé au même fichier. Vos propres chiffres restent un cas à part, avec leur golden s’ils en ont un\u00a0: c’est de celui-là que se rédige la note sur l’écart entier.',
    en: 'The scenario gains a case that makes these differences, and is compared with the same file. Your own figures stay as a case of their own, with their golden if they have one: the memo on the whole gap is written from that one.',
  },
  willFail: {
    fr: 'Le nouveau cas échouera tant que des salariés resteront hors tolérance.',
    en: 'The new case will fail for as long as some employees stay past the tolerance.',
  },
  memo: { fr: 'Rédiger la note…', en: 'Write the memo…' },
  saveMemo: { fr: 'Enregistrer…', en: 'Save…' },
  memoHelp: {
    fr: 'Un document Word pour le dossier d’audit, où il ne reste qu’à conclure et à signer.',
    en: 'A Word document for the audit file, which leaves only the conclusion and the signatures to you.',
  },
  materialityHelp: {
    fr: 'Facultatif. Un montant, ou une part du total de l’autre calcul, comme 1\u00a0%.',
    en: 'Optional. An amount, or a share of the other calculation’s total, such as 1%.',
  },
} satisfies Record<string, Text>
