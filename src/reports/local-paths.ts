/** A full path names an account or a server, wherever it is typed or quoted. Only the file's own name is kept. */

/** Still a full path, so still an error on replay. */
const HIDDEN_FOLDER = '/…/'

const slash = String.raw`[\\/]+`
const extension = String.raw`\.(?:csv|tsv|txt|xls[xmb]?|ods|ya?ml|json|pdf|docx?|zip)\b`
/** An examined program is named by its command. */
const program = String.raw`\.(?:[cm]?[jt]s|py|r|jl|rb|pl|jar|exe|sh|bat|cmd|ps1)\b`
/** A folder's name may hold spaces, so a path runs to its last slash, unless a file's name comes first. */
const folder = String.raw`(?:(?!${extension})[^\\/:"<>|*?\r\n]){1,255}${slash}`
const roots = [
  `file:${slash}(?:[a-z]:${slash})?`,
  `(?:smb|afp):${slash}`,
  `[a-z]:${slash}`,
  String.raw`\\{2,}(?:[?.]\\+(?:[a-z]:\\+)?)?(?=[\p{L}\d][\w.$-]*\\)`,
  String.raw`//(?=[\p{L}\d][\w.$-]*/)`,
  String.raw`(?:~|%\w+%|\$HOME|\.\.)${slash}`,
  `${slash}(?=(?:home|users|volumes|mnt|media|srv|net|tmp|var|opt|root|private)${slash})`,
  // Elsewhere a slash may stand for “per”, as in “FCFA /mois/salarié”.
  String.raw`/(?=\p{L}[^\s/]*/\S*(?:${extension}|${program}))`,
  String.raw`(?<=^["']?)${slash}(?=[\p{L}\d][^\\/]*[\\/])`,
]
const account = String.raw`(?<=(?:users|utilisateurs|home)${slash})[\p{L}\d._-]+`
const localFolder = new RegExp(
  String.raw`(?<![\p{L}\d.…\\/_-]|https?:)(?:${roots.join('|')})(?:${folder})*(?:${account})?`,
  'giu',
)

/** A quick test, of a text or of any part of it: but for `$HOME`, no root has a letter or a digit before its slash. */
export const mayHoldLocalPath = (text: string): boolean => /(?:^|[^a-z\d]|home)[\\/]/i.test(text)

export const withoutLocalPaths = (text: string): string =>
  mayHoldLocalPath(text) ? text.replace(localFolder, HIDDEN_FOLDER) : text
