/** Why a data file could not be read, in words that quote nothing of it. */
import type { Text } from '../../model/text.ts'

const causes: [codes: RegExp, cause: Text][] = [
  [
    /^(unread_exits|unread_status|block_of_leavers)$/,
    {
      fr: 'ce fichier semble compter des départs ou des annulations, et ses réglages ne disent pas quelles lignes garder',
      en: 'this file seems to hold leavers or cancellations, and its settings do not say which rows to keep',
    },
  ],
  [
    /^unread_service$/,
    {
      fr: 'une colonne non lue de ce fichier donne peut-être le début de l’ancienneté',
      en: 'a column of this file that is not read may give the start of service',
    },
  ],
  [
    /^unread_(salary|payment)$/,
    {
      fr: 'une colonne non lue de ce fichier donne peut-être un autre salaire ou un autre versement',
      en: 'a column of this file that is not read may give another salary or payment',
    },
  ],
  [
    /^(unread_period|several_currencies|ambiguous_(salary|scale|number|rates))$/,
    {
      fr: 'l’unité des montants ou des taux de ce fichier reste à préciser',
      en: 'the unit of this file’s amounts or rates has yet to be settled',
    },
  ],
  [
    /_dates$|^mixed_date_orders$/,
    { fr: 'les dates de ce fichier se lisent de deux façons', en: 'this file’s dates can be read in two ways' },
  ],
  [
    /_(column|sheet|header)$/,
    {
      fr: 'une colonne ou une feuille de ce fichier manque, ou reste à désigner',
      en: 'a column or a sheet of this file is missing, or has yet to be named',
    },
  ],
  [
    /_(settings?|adjustment)$/,
    { fr: 'un réglage de lecture ne peut pas s’appliquer', en: 'a setting of the reading cannot be applied' },
  ],
]

const unreadable: Text = { fr: 'ce fichier n’a pas pu être lu', en: 'this file could not be read' }

export const kindOfCause = (code: string): Text => causes.find(([codes]) => codes.test(code))?.[1] ?? unreadable
