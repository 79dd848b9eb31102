/** Columns of ordinary HR exports: those that hide a leaver are asked about, and no other. */
import { expect, test } from 'vitest'
import { HEADER, lines, read, refusal, staff } from './support.ts'

const beside = (header, usual, third) =>
  lines(`${HEADER};${header}`, ...staff.map((row, rank) => `${row};${rank === 2 ? third : usual}`))

test.each([
  ['Motif', '', 'Faute grave', 'unread_status'],
  ['Reason', '', 'Another position', 'unread_status'],
  ['Remarque', '', 'N’est plus dans l’effectif', 'unread_status'],
  ['Code situation', 'A', 'S', 'unread_status'],
  ['On payroll', 'Y', 'N', 'unread_status'],
  ['Archivé', 'Non', 'Oui', 'unread_status'],
  ['Statut paie', 'Payé', 'Soldé', 'unread_status'],
  ['Employee state', 'Live', 'Ended', 'unread_status'],
  ['Service', 'Achats', 'Retraité', 'unread_status'],
  ['Department', 'Sales', 'Leavers', 'unread_status'],
  ['Date de mutation sortante', '', '30/06/2025', 'unread_exits'],
  ['Date d’arrêt', '', '30/06/2025', 'unread_exits'],
  ['Salaire après augmentation', '', '450000', 'unread_salary'],
])('%s is asked about where “%s” turns to “%s”', async (header, usual, third, code) =>
  expect(await refusal(read(beside(header, usual, third)))).toMatchObject({ code }),
)

test.each([
  ['Département', 'Santé', 'Retraite'],
  ['Service', 'Arrivées', 'Départs'],
  ['Job title', 'Welder', 'Former'],
  ['Union status', 'N', 'Y'],
  ['Statut cadre', 'N', 'O'],
  ['Statut entretien', 'Planifié', 'Terminé'],
  ['Assurance décès', 'Oui', 'Non'],
  ['Lieu de départ', 'Abidjan', 'Bouaké'],
  ['Commentaire', '', 'Départ en formation'],
  ['Date passage cadre', '', '30/06/2025'],
  ['Date d’arrêt de travail', '', '30/06/2025'],
  ['Avance sur salaire', '', '100000'],
  ['Last salary increase', '', '20000'],
  ['Overtime pay', '', '30000'],
])('%s is only listed where “%s” turns to “%s”', async (header, usual, third) =>
  expect(await read(beside(header, usual, third))).toMatchObject({ size: 4, notes: [{ code: 'unread_columns' }] }),
)
