/** A waterfall's opening that is taken from last year's scenario. */
import type { Failure } from '../model/failure.ts'
import type { Language, Text } from '../model/text.ts'
import { formatFigure, inBoth, quoted } from './format.ts'

const failure = (code: string, word: (say: (fr: string, en: string) => string, language: Language) => string): Failure => ({
  code,
  text: inBoth((language) => word((fr, en) => (language === 'fr' ? fr : en), language)),
})

/** `more` ends a sentence that says where the opening is taken from. */
const takenFrom = (code: string, id: string, more: Text): Failure =>
  failure(code, (say, language) =>
    say(
      `L’ouverture est reprise de ${quoted(id, language)}, ${more.fr}`,
      `The opening is taken from ${quoted(id, language)}, ${more.en}`,
    ),
  )

const movedBalances = {
  obligation: (whose: Text, was: Text, is: Text): Text => ({
    fr: `où l’engagement${whose.fr} a été approuvé à ${was.fr}. Il vaut ici ${is.fr}\u00a0: les données ou les hypothèses de l’an dernier ont changé. Rétablissez-les, ou revoyez et approuvez ce scénario.`,
    en: `where the obligation${whose.en} was approved at ${was.en}. It opens here at ${is.en}, so last year’s data or assumptions have changed. Put them back, or review and approve that scenario.`,
  }),
  assets: (whose: Text, was: Text, is: Text): Text => ({
    fr: `où les actifs${whose.fr} ont été approuvés à ${was.fr}. Ils valent ici ${is.fr}. Corrigez les actifs à l’ouverture.`,
    en: `where the assets${whose.en} were approved at ${was.en}. They open here at ${is.en}. Correct the opening assets.`,
  }),
}

export const openingFrom = {
  unknown: (id: string): Failure =>
    takenFrom('opening_unknown', id, {
      fr: 'qui n’est l’identifiant d’aucun scénario. Corrigez from.',
      en: 'which is the id of no scenario. Correct from.',
    }),
  whichCase: (id: string, cases: string[]): Failure =>
    takenFrom('opening_unknown', id, {
      fr: `qui a plusieurs cas. Désignez-en un, par exemple ${cases[0]}.`,
      en: `which has cases. Name one, such as ${cases[0]}.`,
    }),
  unreadable: (id: string): Failure =>
    takenFrom('opening_unknown', id, {
      fr: 'qui est illisible. Corrigez-le d’abord.',
      en: 'which cannot be read. Mend it first.',
    }),
  notAValuation: (id: string): Failure =>
    takenFrom('opening_unknown', id, {
      fr: 'qui n’est ni une évaluation ni une variation de type green. Désignez celle de l’an dernier.',
      en: 'which is neither a green valuation nor a green waterfall. Name last year’s.',
    }),
  circular: (id: string): Failure =>
    takenFrom('opening_unknown', id, {
      fr: 'dont l’ouverture ramène à lui-même. Désignez le scénario de l’an dernier.',
      en: 'whose own opening leads back to it. Name last year’s scenario.',
    }),
  notApproved: (id: string): Failure =>
    takenFrom('opening_not_approved', id, {
      fr: 'qui n’a pas de golden approuvé et intact. Donnez-lui un golden et approuvez-le.',
      en: 'which has no approved and intact golden. Give it a golden, and approve it.',
    }),
  moved: (id: string, balance: keyof typeof movedBalances, entity: string | null, approved: number, opening: number): Failure => {
    const whose = inBoth((language) =>
      entity === null ? '' : `${language === 'fr' ? ' de' : ' of'} ${quoted(entity, language)}`,
    )
    const [was, is] = [approved, opening].map((amount) => inBoth((language) => formatFigure(amount, language)))
    return takenFrom('opening_not_approved', id, movedBalances[balance](whose, was, is))
  },
  expected: (id: string): Text => ({
    fr: `Ouverture égale au chiffre approuvé de ${id}`,
    en: `Opens at the approved figure of ${id}`,
  }),
  matches: { fr: 'Identique', en: 'The same' },
  differs: { fr: 'Différente', en: 'Different' },
  unapproved: { fr: 'Aucun chiffre approuvé', en: 'No approved figure' },
}
