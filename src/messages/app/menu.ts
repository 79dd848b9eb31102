import type { Text } from '../../model/text.ts'

export const menuWords = {
  file: { fr: '&Fichier', en: '&File' },
  edit: { fr: 'É&dition', en: '&Edit' },
  view: { fr: '&Affichage', en: '&View' },
  run: { fr: '&Campagne', en: '&Campaign' },
  help: { fr: 'A&ide', en: '&Help' },
  newWindow: { fr: 'Nouvelle fenêtre', en: 'New window' },
  close: { fr: 'Fermer la fenêtre', en: 'Close window' },
  quit: { fr: 'Quitter', en: 'Quit' },
  undo: { fr: 'Annuler', en: 'Undo' },
  redo: { fr: 'Rétablir', en: 'Redo' },
  cut: { fr: 'Couper', en: 'Cut' },
  copy: { fr: 'Copier', en: 'Copy' },
  paste: { fr: 'Coller', en: 'Paste' },
  selectAll: { fr: 'Tout sélectionner', en: 'Select all' },
  language: { fr: 'Langue', en: 'Language' },
  theme: { fr: 'Apparence', en: 'Appearance' },
  zoomIn: { fr: 'Agrandir', en: 'Zoom in' },
  zoomOut: { fr: 'Réduire', en: 'Zoom out' },
  resetZoom: { fr: 'Taille réelle', en: 'Actual size' },
  togglefullscreen: { fr: 'Plein écran', en: 'Full screen' },
  about: { fr: 'À propos d’Etalon', en: 'About Etalon' },
} satisfies Record<string, Text>

export const dialogWords = {
  open: { fr: 'Choisissez le dossier du corpus', en: 'Choose the corpus’s folder' },
  create: { fr: 'Choisissez un dossier vide pour le nouveau corpus', en: 'Choose an empty folder for the new corpus' },
  examplesFolder: { fr: 'Exemples Etalon', en: 'Etalon examples' },
  about: {
    fr: 'Validation des évaluations IAS 19 d’indemnités de fin de carrière. Aucune donnée ne quitte cet ordinateur.',
    en: 'Validation of IAS 19 valuations of end-of-service benefits. No data leaves this computer.',
  },
} satisfies Record<string, Text>
