/** Why a report, a workbook, a key or an archive cannot be written or read. */
import { archiveLimits } from '../../model/evidence.ts'
import type { Failure } from '../../model/failure.ts'
import { about, failureAt } from '../failures.ts'
import { formatNumber, quoted } from '../format.ts'
import { kindOfCause } from './causes.ts'

export const wouldOverwrite = about('would_overwrite', {
  fr: 'ce fichier fait partie du corpus, et ne sera pas remplacé. Choisissez un autre nom.',
  en: 'this file is part of the corpus, and will not be replaced. Choose another name.',
})

export const ofAnotherKind = about('would_overwrite', {
  fr: 'ce fichier existe déjà, et Etalon ne remplace qu’un fichier de même nature qu’il a lui-même écrit. Choisissez un autre nom.',
  en: 'this file exists already, and Etalon replaces only a file of the same kind that it wrote itself. Choose another name.',
})

export const amongManifests = about('among_manifests', {
  fr: 'le dossier scenarios ne reçoit que des manifestes : tout autre fichier y ferait échouer la campagne. Choisissez un autre dossier.',
  en: 'the scenarios folder takes only manifests: any other file there would fail the campaign. Choose another folder.',
})

export const notAnOrdinaryFile = about('not_a_file', {
  fr: 'ce nom est celui d’un dossier ou d’un périphérique. Donnez un nom de fichier.',
  en: 'this is the name of a folder or a device. Give the name of a file.',
})

export const noSuchFolder = about('file_missing', {
  fr: 'ce dossier n’existe pas. Créez-le, ou choisissez-en un autre.',
  en: 'there is no such folder. Make it, or choose another.',
})

export const notAZipName = about('not_a_zip_name', {
  fr: 'le nom d’une archive se termine par .zip.',
  en: 'an archive’s name ends in .zip.',
})

export const changedDuringExport = about('changed_during_export', {
  fr: 'ce fichier change pendant l’export. Fermez le programme qui l’écrit, puis recommencez.',
  en: 'this file keeps changing during the export. Close the program that writes it, then try again.',
})

export const unfaithfulCopy: Failure = {
  code: 'unfaithful_copy',
  text: {
    fr: 'Ce corpus ne peut pas être copié fidèlement. Corrigez ses scénarios en erreur, puis recommencez.',
    en: 'This corpus cannot be copied faithfully. Mend its scenarios in error, then try again.',
  },
}

export const withheld = (file: string, code: string): Failure =>
  failureAt('file_withheld', file, undefined, {
    fr: `${kindOfCause(code).fr}. Le fichier peut contenir des données personnelles : l’archive ne le reprend pas.`,
    en: `${kindOfCause(code).en}. The file may hold personal data, so the archive leaves it out.`,
  })

export const causeLeftOut = (file: string, code: string, line?: number): Failure =>
  failureAt(code, file, line, {
    fr: `${kindOfCause(code).fr}. Le détail peut citer des données personnelles : il se lit dans Etalon, ou par « etalon check ».`,
    en: `${kindOfCause(code).en}. The detail may quote personal data: read it in Etalon, or with “etalon check”.`,
  })

const [gigabytes, fileGigabytes] = [archiveLimits.bytes, archiveLimits.fileBytes].map((bytes) => Math.round(bytes / 2 ** 30))
const listMegabytes = archiveLimits.listBytes / 2 ** 20

export const archiveTooLarge: Failure = {
  code: 'archive_too_large',
  text: {
    fr: `Cette archive dépasse les limites : ${formatNumber(archiveLimits.entries, 'fr')} fichiers, ${gigabytes} Go une fois décompressée, ${fileGigabytes} Go par fichier et ${listMegabytes} Mo par liste. Répartissez les scénarios entre plusieurs corpus.`,
    en: `This archive is past the limits: ${formatNumber(archiveLimits.entries, 'en')} files, ${gigabytes} GB once unpacked, ${fileGigabytes} GB a file and ${listMegabytes} MB a list. Share the scenarios among several corpora.`,
  },
}

export const notAnArchive = about('not_an_archive', {
  fr: 'ce fichier n’est pas un dossier de preuve Etalon, ou il est incomplet. Demandez-en une nouvelle copie.',
  en: 'this file is not an Etalon evidence archive, or it is cut short. Ask for a fresh copy.',
})

export const packedOtherwise = about('packed_otherwise', {
  fr: 'ce zip a un mot de passe, ou une compression qu’Etalon ne lit pas. Décompressez-le, puis compressez le dossier en zip ordinaire.',
  en: 'this zip has a password, or a compression that Etalon does not read. Unzip it, then pack the folder as an ordinary zip.',
})

export const newerArchive = (format: number): Failure => ({
  code: 'newer_format',
  text: {
    fr: `Cette archive est au format ${format}, plus récent que cette version d’Etalon. Mettez Etalon à jour.`,
    en: `This archive is in format ${format}, newer than this version of Etalon. Update Etalon.`,
  },
})

const hazards = {
  path: {
    fr: 'a un chemin qui sort de l’archive, ou que ce système n’admet pas',
    en: 'has a path that leaves the archive, or that this system does not allow',
  },
  link: { fr: 'est un lien, et non un fichier', en: 'is a link, not a file' },
  twice: { fr: 'y figure deux fois', en: 'stands in it twice' },
}

export const unsafeEntry = (name: string, hazard: keyof typeof hazards): Failure => ({
  code: 'unsafe_archive',
  text: {
    fr: `Archive refusée : ${quoted(name, 'fr')} ${hazards[hazard].fr}. Ne la décompressez pas, et demandez-en une nouvelle.`,
    en: `Archive refused: ${quoted(name, 'en')} ${hazards[hazard].en}. Do not unzip it, and ask for a new one.`,
  },
})

export const caseClash = about('names_clash', {
  fr: 'un autre fichier de l’archive porte ce nom, à la casse près, et ce disque ne les distingue pas. Demandez que l’un des deux soit renommé.',
  en: 'another file of the archive has this name, its case aside, and this disk cannot tell them apart. Ask for one of them to be renamed.',
})

export const keyExists = about('key_exists', {
  fr: 'ce fichier existe déjà, et une clé n’en remplace jamais un. Choisissez un autre nom.',
  en: 'this file exists already, and a key never replaces one. Choose another name.',
})

export const needsPassphrase: Failure = {
  code: 'passphrase_required',
  text: { fr: 'Une clé de signature doit avoir une phrase secrète.', en: 'A signing key must have a passphrase.' },
}

export const nobodyToAsk: Failure = {
  code: 'passphrase_required',
  text: {
    fr: 'Il faut une phrase secrète, et aucun terminal ne permet de la saisir. Donnez-la par --passphrase-file.',
    en: 'A passphrase is needed, and there is no terminal to type it in. Give it with --passphrase-file.',
  },
}

export const passphrasesDiffer: Failure = {
  code: 'passphrases_differ',
  text: { fr: 'Les deux phrases secrètes diffèrent.', en: 'The two passphrases differ.' },
}

export const wrongPassphrase = about('wrong_passphrase', {
  fr: 'la phrase secrète est fausse, ou cette clé n’est pas une clé Ed25519.',
  en: 'the passphrase is wrong, or this is no Ed25519 key.',
})

export const notAPrivateKey = about('not_a_private_key', {
  fr: 'ce fichier n’est pas une clé privée Ed25519. Pour signer, prenez la clé dont le nom ne finit pas par .pub.',
  en: 'this file is no Ed25519 private key. To sign, take the key whose name does not end in .pub.',
})

export const notAPublicKey = about('not_a_public_key', {
  fr: 'ce fichier n’est pas une clé publique Ed25519. Prenez le fichier .pub que le signataire vous a remis.',
  en: 'this file is no Ed25519 public key. Take the .pub file that the signer gave you.',
})

export const tooManyRows = (rows: number, limit: number): Failure => ({
  code: 'too_many_rows',
  text: {
    fr: `Ce résultat a ${formatNumber(rows, 'fr')} lignes, et une feuille Excel en tient ${formatNumber(limit, 'fr')}. Scindez l’effectif, ou prenez le résultat en JSON (etalon show --json).`,
    en: `This result has ${formatNumber(rows, 'en')} rows, and an Excel sheet holds ${formatNumber(limit, 'en')}. Split the census, or take the result as JSON (etalon show --json).`,
  },
})

export const nothingToTrace = (employee: string): Failure => ({
  code: 'no_trace',
  text: {
    fr: `Ce scénario n’évalue pas le salarié ${quoted(employee, 'fr')} : il n’y a aucun calcul à détailler.`,
    en: `This scenario does not value employee ${quoted(employee, 'en')}: there is no calculation to lay out.`,
  },
})

export const planTooIntricate: Failure = {
  code: 'formula_too_long',
  text: {
    fr: 'Ce régime compare trop de barèmes pour tenir dans une formule Excel. Le détail du calcul reste lisible dans Etalon.',
    en: 'This plan compares too many scales to fit in one Excel formula. The trace can still be read in Etalon.',
  },
}

export const passphraseWithoutKey: Failure = {
  code: 'key_required',
  text: { fr: 'Pour signer, donnez aussi la clé avec --key.', en: 'To sign, also give the key with --key.' },
}
