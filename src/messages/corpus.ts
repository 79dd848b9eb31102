/** What can be wrong with a corpus's files. */
import type { Failure } from '../model/failure.ts'
import { manifestLimits } from '../model/corpus/limits.ts'
import { planKeys } from '../model/terms/plan.ts'
import type { Counting } from '../model/terms/terms.ts'
import type { Language } from '../model/text.ts'
import { about, failureAt } from './failures.ts'
import { formatNumber, quoted } from './format.ts'

export const noCorpus = about('no_corpus', {
  fr: 'ce dossier ne contient pas de corpus (corpus.yaml).',
  en: 'this folder holds no corpus (corpus.yaml).',
})

export const folderNotEmpty = about('folder_not_empty', {
  fr: 'ce dossier n’est pas vide. Choisissez-en un nouveau, pour ne rien écraser.',
  en: 'this folder is not empty. Choose a new one, so that nothing is overwritten.',
})

export const pathOutside = about('path_outside', {
  fr: 'ce chemin mène hors du corpus. Copiez le fichier dans le corpus, et donnez son chemin à partir de là.',
  en: 'this path leads outside the corpus. Copy the file into the corpus, and give its path from there.',
})

export const notAFile = about('file_unreadable', { fr: 'ce n’est pas un fichier.', en: 'this is not a file.' })

export function fileTooLarge(file: string, bytes: number): Failure {
  const megabytes = Math.round(bytes / 2 ** 20)
  return failureAt('too_large', file, undefined, {
    fr: `ce fichier dépasse la limite de ${formatNumber(megabytes, 'fr')} Mo.`,
    en: `this file is past the limit of ${formatNumber(megabytes, 'en')} MB.`,
  })
}

export function tooComplex(file: string, line?: number): Failure {
  return failureAt('too_large', file, line, {
    fr: `ce fichier dépasse une limite : ${manifestLimits.depth} niveaux, ${manifestLimits.aliases} alias ou ${formatNumber(manifestLimits.nodes, 'fr')} valeurs.`,
    en: `this file is past a limit: ${manifestLimits.depth} levels, ${manifestLimits.aliases} aliases or ${formatNumber(manifestLimits.nodes, 'en')} values.`,
  })
}

export function invalidYaml(file: string, line: number | undefined, reason: string): Failure {
  return failureAt('invalid_yaml', file, line, {
    fr: `ce n’est pas du YAML valide (${reason}). Vérifiez les retraits (des espaces, pas de tabulations), les crochets et les clés en double ; un texte qui contient « : » se met entre guillemets droits.`,
    en: `this is not valid YAML (${reason}). Check the indentation (spaces, not tabs), brackets and repeated keys; text that holds “: ” goes in straight quotes.`,
  })
}

export const severalDocuments = about('invalid_yaml', {
  fr: 'ce fichier contient plusieurs documents, séparés par « --- ». Mettez chacun dans son fichier.',
  en: 'this file holds several documents, set apart by “---”. Give each its own file.',
})

export const reservedKey = about('invalid_yaml', {
  fr: '« __proto__ » ne peut pas servir de nom.',
  en: '“__proto__” cannot be used as a name.',
})

export const commaBetweenDigits = about('comma_between_digits', {
  fr: 'entre crochets ou accolades, une virgule sépare deux éléments : 0,05 y serait lu comme 0 puis 05. Écrivez 0.05 ou "0,05", ou ajoutez une espace après la virgule.',
  en: 'inside brackets or braces a comma parts two entries, so 0,05 would be read as 0, then 05. Write 0.05 or "0,05", or add a space after the comma.',
})

export const strayFile = about('stray_file', {
  fr: 'ce fichier ne serait pas lu, car son nom ne finit pas par .yaml ou .yml. Renommez-le ou déplacez-le.',
  en: 'this file would not be read, as its name does not end in .yaml or .yml. Rename it or move it.',
})

export function sameId(file: string, id: string, other: string): Failure {
  return failureAt('duplicate_scenario_id', file, undefined, {
    fr: `l’identifiant ${quoted(id, 'fr')} est aussi celui de ${other}. Chacun doit avoir le sien, majuscules mises à part.`,
    en: `the id ${quoted(id, 'en')} is also that of ${other}. Each needs its own, whatever the letter case.`,
  })
}

export function unknownOracle(id: string): Failure {
  return {
    code: 'oracle_unknown',
    text: {
      fr: `Aucun oracle ne porte l’identifiant ${quoted(id, 'fr')} dans oracles/.`,
      en: `No oracle under oracles/ has the id ${quoted(id, 'en')}.`,
    },
  }
}

export function unknownName(kind: 'table' | 'plan', name: string, known: string[]): Failure {
  const list = known.join(', ')
  return {
    code: `${kind}_unknown`,
    text: {
      fr: `${quoted(name, 'fr')} n’est ni un fichier du corpus ni ${kind === 'plan' ? 'un régime intégré' : 'une table intégrée'} (${list}).`,
      en: `${quoted(name, 'en')} is neither a file of the corpus nor a built-in ${kind} (${list}).`,
    },
  }
}

export function noScaleFor(plan: string, cause: string): Failure {
  return {
    code: 'plan_unknown',
    text: {
      fr: `Le régime intégré ${quoted(plan, 'fr')} n’a pas de barème pour ${cause}. Écrivez ce barème à la place de son nom.`,
      en: `The built-in plan ${quoted(plan, 'en')} has no scale for ${cause}. Write that scale in place of its name.`,
    },
  }
}

export function countedOtherwise(plan: string, own: Counting, stated: Counting): Failure {
  const named = (counting: Counting, language: Language): string =>
    `${quoted(planKeys.service.options[counting].name[language], language)} (service: ${counting})`
  return {
    code: 'invalid_manifest',
    text: {
      fr: `Le régime intégré ${quoted(plan, 'fr')} décompte l’ancienneté en ${named(own, 'fr')}, et le régime qui reprend son barème en ${named(stated, 'fr')}. Donnez-lui le même décompte, ou écrivez ce barème à la place de son nom.`,
      en: `The built-in plan ${quoted(plan, 'en')} counts service in ${named(own, 'en')}, and the plan that takes its scale in ${named(stated, 'en')}. Make it count in the same way, or write that scale in place of its name.`,
    },
  }
}

export function partialBasis(file: string, keys: string[]): Failure {
  return failureAt('invalid_manifest', file, undefined, {
    fr: `le scénario n’a pas d’autre jeu d’hypothèses que celui de ce cas, auquel il manque : ${keys.join(', ')}.`,
    en: `the scenario has no basis but this case’s, which lacks: ${keys.join(', ')}.`,
  })
}

export function nothingMatches(selection: string): Failure {
  return {
    code: 'no_such_scenario',
    text: {
      fr: `Aucun scénario ne correspond à ${quoted(selection, 'fr')}.`,
      en: `No scenario matches ${quoted(selection, 'en')}.`,
    },
  }
}

export const misnamedRequirements = about('misnamed_requirements', {
  fr: 'ce fichier n’est pas lu. Les exigences se trouvent dans requirements.yaml : renommez-le.',
  en: 'this file is not read. Requirements stand in requirements.yaml: rename it.',
})

export const orphanGolden = about('golden_orphan', {
  fr: 'aucun scénario n’attend ce golden. Rétablissez son scénario, ou retirez le golden en disant pourquoi.',
  en: 'no scenario expects this golden. Restore its scenario, or retire the golden and say why.',
})

export const notAnOrphan = about('not_an_orphan', {
  fr: 'ce n’est pas un golden sans scénario. Tant qu’un manifeste est illisible, aucun golden ne peut être retiré.',
  en: 'this is not a golden without a scenario. While a manifest cannot be read, no golden can be retired.',
})

export const orphanSettings = about('settings_orphan', {
  fr: 'ces réglages ne s’appliquent à aucun fichier. Ceux de 2025.xlsx s’appellent 2025.xlsx.yaml.',
  en: 'these settings apply to no file. Those of 2025.xlsx are named 2025.xlsx.yaml.',
})

export const changedMeanwhile = about('changed_meanwhile', {
  fr: 'ce fichier ou ses données ont changé depuis leur affichage. Rien n’a été écrit : relisez-les, puis recommencez.',
  en: 'this file or its inputs changed after they were shown. Nothing was written: review them again, then retry.',
})

export const unsigned: Failure = {
  code: 'signature_missing',
  text: { fr: 'Il faut un nom et un motif.', en: 'A name and a reason are both needed.' },
}
