import type { Text } from '../../model/text.ts'
import { counted, formatNumber } from '../format.ts'

export const reviewWords = {
  nothing: { fr: 'Aucun écart à revoir', en: 'No diff to review' },
  nothingHelp: {
    fr: 'Quand une campagne trouve un résultat différent de son golden, ou un golden à approuver, il apparaît ici avec sa cause.',
    en: 'When a campaign finds an output that differs from its golden, or a golden to approve, it appears here with its cause.',
  },
  toCampaign: { fr: 'Aller à la campagne', en: 'Go to the campaign' },
  why: { fr: 'Pourquoi le résultat a bougé', en: 'Why it moved' },
  engine: { fr: 'Le calcul a changé', en: 'The calculation changed' },
  firstHelp: {
    fr: 'Relisez ces chiffres. Une fois approuvés, ils serviront de référence aux prochaines campagnes.',
    en: 'Review these figures. Once approved, later campaigns are compared with them.',
  },
  editedHelp: {
    fr: 'Le fichier ne correspond plus à son empreinte, et ne peut donc servir de référence. Rétablissez-le, ou relisez ces chiffres et approuvez-les.',
    en: 'The file no longer matches its checksum, so nothing can be compared with it. Restore it, or review these figures and approve them.',
  },
  moved: { fr: 'Les chiffres qui ont bougé', en: 'Figures that moved' },
  figure: { fr: 'Grandeur', en: 'Figure' },
  before: { fr: 'Approuvé', en: 'Approved' },
  after: { fr: 'Actuel', en: 'Now' },
  absent: { fr: 'absent', en: 'absent' },
  byEntity: { fr: 'Écart par entité', en: 'Gap by entity' },
  byAge: { fr: 'Écart par âge', en: 'Gap by age' },
  movers: { fr: 'Salariés, par taille d’écart', en: 'Employees, by size of gap' },
  change: { fr: 'Nature', en: 'Change' },
  fields: { fr: 'Champs touchés', en: 'Fields that moved' },
  newAnomalies: { fr: 'Nouvelles anomalies', en: 'New anomalies' },
  goneAnomalies: { fr: 'Anomalies disparues', en: 'Anomalies gone' },
  newFields: { fr: 'Champs ajoutés', en: 'Fields added' },
  goneFields: { fr: 'Champs retirés', en: 'Fields gone' },
  otherChanges: { fr: 'Autres changements', en: 'Other changes' },
  approve: { fr: 'Approuver', en: 'Approve' },
  approveOne: { fr: 'Approuver…', en: 'Approve…' },
  approveHelp: {
    fr: 'Seuls les chiffres montrés ici sont approuvés. Tout golden précédent est conservé.',
    en: 'Only the figures shown here are approved. Any previous golden is kept.',
  },
  groupGone: {
    fr: 'Ces scénarios ont changé depuis. Exécutez-les de nouveau avant d’approuver.',
    en: 'These scenarios have changed since. Run them again before approving.',
  },
  orphansFail: {
    fr: 'Aucune campagne ne réussit tant que le scénario n’est pas rétabli, ou le golden retiré.',
    en: 'No campaign passes until the scenario is restored, or the golden retired.',
  },
  retireOrphans: { fr: 'Retirer…', en: 'Retire…' },
  retire: { fr: 'Retirer', en: 'Retire' },
  retireHelp: {
    fr: 'Le golden reste conservé. Votre nom et votre motif figureront dans l’historique, le rapport et le dossier de preuve.',
    en: 'The golden is kept. Your name and reason will stand in the history, the report and the evidence archive.',
  },
  retired: { fr: 'Retrait enregistré.', en: 'Retirement recorded.' },
  nonePicked: { fr: 'Cochez au moins un scénario.', en: 'Tick at least one scenario.' },
} satisfies Record<string, Text>

export const changeNames: Record<string, Text> = {
  moved: { fr: 'A bougé', en: 'Moved' },
  added: { fr: 'Ajouté', en: 'Added' },
  missing: { fr: 'Manquant', en: 'Missing' },
}

export const approveTogether = (count: number): Text => ({
  fr: `Approuver les ${formatNumber(count, 'fr')} ensemble…`,
  en: `Approve all ${formatNumber(count, 'en')} together…`,
})

export const approveTitle = (count: number): Text => ({
  fr: `Approuver ${counted(count, 'fr', 'golden')}`,
  en: `Approve ${counted(count, 'en', 'golden')}`,
})

export const approved = (count: number): Text => ({
  fr: `${counted(count, 'fr', 'golden approuvé', 'goldens approuvés')}.`,
  en: `${counted(count, 'en', 'golden')} approved.`,
})

export const otherFigures = (count: number): Text => ({
  fr: counted(count, 'fr', 'autre chiffre', 'autres chiffres'),
  en: counted(count, 'en', 'other figure'),
})

export const otherCauses = (count: number): Text => ({
  fr: counted(count, 'fr', 'autre cause', 'autres causes'),
  en: counted(count, 'en', 'other cause'),
})

export const retireTitle = (count: number): Text => ({
  fr: `Retirer ${counted(count, 'fr', 'golden')}`,
  en: `Retire ${counted(count, 'en', 'golden')}`,
})

export const orphanCount = (count: number): Text => ({
  fr: `${counted(count, 'fr', 'golden')} qu’aucun scénario n’attend plus`,
  en: `${counted(count, 'en', 'golden')} that no scenario expects any more`,
})

export const withoutResult = (count: number): Text => ({
  fr: `${counted(count, 'fr', 'scénario')} sans résultat à jour`,
  en: `${counted(count, 'en', 'scenario')} with no current result`,
})
