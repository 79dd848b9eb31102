import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { parse } from 'yaml'
import { makeCorpus, scratch } from '../../support/corpus.ts'
import { launch } from '../harness.ts'
import { importFile } from './form.ts'

async function importing(name, rows) {
  const path = join(scratch(), name)
  writeFileSync(path, rows.join('\n'))
  const corpus = makeCorpus({}).root
  const desktop = await launch({ corpus })
  await importFile(desktop, path)
  await desktop.sees('A point to settle')
  await desktop.prefer('fr', 'light')
  return { desktop, corpus }
}

test('the columns that are not read are asked about one by one, and then listed', async () => {
  const { desktop, corpus } = await importing('Paie 2025.csv', [
    'Montants en milliers',
    'Matricule;Nom;Sexe;Date de naissance;Date d’embauche;Salaire mensuel;Devise;Statut;Dernier jour;Téléphone',
    'A1;Koné;M;14/03/1975;21/09/2001;640;XOF;Actif;;0605040302',
    'A2;Diallo;F;30/11/1987;15/01/2015;2;USD;Congé maternité;;0102030405',
    'A3;Yao;M;25/06/1968;13/02/1995;410;XOF;Démissionnaire;;',
    'A4;Traoré;F;19/08/1996;27/04/2020;330;XOF;Actif;30/06/2025;',
  ])
  await desktop.button(/^Multiplier par 1\s000$/).click()
  await desktop.page.getByLabel('Cours de 1 USD en FCFA').fill('612,5')
  await desktop.screenshot('unread-currency-fr')
  await desktop.button('Convertir').click()
  await desktop.button(/^Lire .*Dernier jour.* comme .*Date de sortie/).click()
  await desktop.sees(/semble dire qui n’est plus en poste/)
  await desktop.screenshot('unread-status-fr')
  await desktop.expectAccessible()
  await desktop.button(/^Ne garder que .*Actif.*Congé maternité/).click()
  await desktop.sees(/Colonnes non lues.*Nom.*Téléphone/)
  await desktop.screenshot('unread-listed-fr')
  await desktop.page.getByText('Montants multipliés par').scrollIntoViewIfNeeded()
  await desktop.screenshot('unread-choices-fr')
  await desktop.button('Importer').click()
  await desktop.sees(/22\s380\s000/)

  expect(parse(readFileSync(join(corpus, 'datasets/mono-entreprise/Paie 2025.csv.yaml'), 'utf8'))).toEqual({
    scale: 1000,
    currencies: { USD: 612.5 },
    columns: { exit_date: 'Dernier jour' },
    keep: { Statut: ['Actif', 'Congé maternité'] },
  })
})

test('one table file serves both sexes', async () => {
  const rows = Array.from(
    { length: 45 },
    (_, rank) => `${20 + rank};${(1.08 ** rank / 1000).toFixed(5)};${(1.08 ** rank / 2000).toFixed(5)}`,
  )
  const { desktop } = await importing('table.csv', ['Âge;qx;qy', ...rows])
  await desktop.button(/pour les hommes et .*qy.* pour les femmes/).click()
  await desktop.sees('Taux de décès des femmes')
  await desktop.screenshot('unread-sexes-fr')
})
