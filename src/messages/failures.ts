import { Problem, type Attempt, type Failure } from '../model/failure.ts'
import type { Text } from '../model/text.ts'

/** A failure whose text begins with its file and line. */
export function failureAt(code: string, file: string, line: number | undefined, text: Text): Failure {
  const [fr, en] = line ? [`${file}, ligne ${line}`, `${file}, line ${line}`] : [file, file]
  return { code, file, line, text: { fr: `${fr} : ${text.fr}`, en: `${en}: ${text.en}` } }
}

/** A failure that says the same of any file. */
export const about =
  (code: string, text: Text) =>
  (file: string, line?: number): Failure =>
    failureAt(code, file, line, text)

const denied = {
  fr: 'l’accès est refusé. Le dossier est peut-être en lecture seule, ou le fichier ouvert dans un autre programme.',
  en: 'access is denied. The folder may be read-only, or the file open in another program.',
}
const full = {
  fr: 'le disque est plein. Libérez de la place et recommencez.',
  en: 'the disk is full. Free some space and try again.',
}
const missing = { fr: 'ce fichier ou dossier n’existe pas.', en: 'there is no such file or folder.' }

const systemErrors: Record<string, [string, Text]> = {
  ENOENT: ['file_missing', missing],
  ENOTDIR: ['file_missing', missing],
  EISDIR: ['file_unreadable', { fr: 'c’est un dossier, et non un fichier.', en: 'this is a folder, not a file.' }],
  EACCES: ['access_denied', denied],
  EPERM: ['access_denied', denied],
  EROFS: ['access_denied', denied],
  EBUSY: ['access_denied', denied],
  ENOSPC: ['disk_full', full],
  EDQUOT: ['disk_full', full],
  EFBIG: [
    'disk_full',
    {
      fr: 'le fichier dépasse la taille que ce disque ou ce compte admet. Choisissez un autre disque, ou faites lever cette limite.',
      en: 'the file is larger than this disk or this account allows. Choose another disk, or have that limit raised.',
    },
  ],
  ELOCKED: [
    'corpus_locked',
    {
      fr: 'un autre programme écrit dans ce corpus. Réessayez dans un instant.',
      en: 'another program is writing to this corpus. Try again shortly.',
    },
  ],
}

/** The reader of data files says “this file”, which is not enough in a report on a whole corpus. */
function namingFile(failure: Failure): Failure {
  const { code, file, line, text } = failure
  return file === undefined || text.en.includes(file) ? failure : { ...failure, ...failureAt(code, file, line, text) }
}

/** The failures behind any exception. `file` names what was being read or written, in place of the system's full path. */
export function failuresOf(error: unknown, file?: string): [Failure, ...Failure[]] {
  if (error instanceof Problem) return error.failures.map(namingFile) as [Failure, ...Failure[]]
  const { code, path, syscall, message = String(error) } = error as NodeJS.ErrnoException
  const place = file ?? path ?? 'Etalon'
  if (code && Object.hasOwn(systemErrors, code))
    return [failureAt(systemErrors[code][0], place, undefined, systemErrors[code][1])]
  if (syscall) {
    return [
      failureAt('file_unreadable', place, undefined, {
        fr: `le système signale l’erreur ${code}.`,
        en: `the system reports error ${code}.`,
      }),
    ]
  }
  return [
    {
      code: 'crash',
      text: {
        fr: `Etalon s’est arrêté sur une erreur interne : ${message}`,
        en: `Etalon stopped on an internal error: ${message}`,
      },
    },
  ]
}

export async function attempt<T>(work: () => T | Promise<T>): Promise<Attempt<T>> {
  try {
    return { ok: true, value: await work() }
  } catch (error) {
    return { ok: false, failures: failuresOf(error) }
  }
}
