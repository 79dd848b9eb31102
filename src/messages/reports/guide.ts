/** The page, inside every archive, that says how to check it. The tests run its indented commands as they stand. */
import { languages, type Language, type Text } from '../../model/text.ts'

const hashes = `    sha256sum -c manifest-sha256.txt
    sha256sum -c tagmanifest-sha256.txt`
const additions = `    test "$(find . -type f ! -path ./signature.bin | wc -l)" -eq "$(cat manifest-sha256.txt tagmanifest-sha256.txt | wc -l | awk '{print $1 + 1}')" && echo OK`
const digest = '    sha256sum tagmanifest-sha256.txt'
const signature = `    openssl pkeyutl -verify -pubin -inkey signer.pem -rawin -in tagmanifest-sha256.txt -sigfile signature.bin
    openssl pkey -pubin -in signer.pem -outform DER | sha256sum`

const signing: Text = {
  fr: `4. La signature (OpenSSL 3). La seconde commande donne l’empreinte de la clé : comparez-la à celle que le signataire
   vous a remise par une autre voie. Sans cela, la signature ne dit pas qui a signé.

${signature}`,
  en: `4. The signature (OpenSSL 3). The second command gives the key’s fingerprint: compare it with the one that the signer
   gave you by another route. Without that, the signature does not say who signed.

${signature}`,
}

const notSigned: Text = {
  fr: '4. Cette archive n’est pas signée : seule son empreinte la rattache à celui qui l’a faite.',
  en: '4. This archive is not signed: only its digest ties it to whoever made it.',
}

const page = (last: Text): Text => ({
  fr: `COMMENT VÉRIFIER CETTE ARCHIVE

Lisez d’abord data/report.html. Les scénarios, hypothèses et données sont sous data/corpus, et les résultats par salarié
sous data/results. L’archive contient des données personnelles : traitez-la comme un fichier de paie.

Avec Etalon, hors ligne : ouvrez le fichier .zip depuis l’écran d’accueil, ou lancez
« etalon verify ARCHIVE.zip --replay --public-key CLE.pub ». Etalon contrôle chaque fichier, puis refait tous les calculs.

Sans Etalon : ce dossier est un paquet BagIt 1.0 (RFC 8493). Placez-vous-y dans un terminal (Git Bash sous Windows).

1. Aucun fichier n’est modifié ni manquant : chaque ligne doit finir par OK.

${hashes}

2. Aucun fichier n’est ajouté : la commande doit afficher OK.

${additions}

3. L’empreinte de l’archive couvre tout ce qui précède. Comparez-la à celle qui vous a été remise par une autre voie.

${digest}

${last.fr}
`,
  en: `HOW TO CHECK THIS ARCHIVE

Read data/report.html first. Scenarios, assumptions and data are under data/corpus, and per-employee results under
data/results. The archive holds personal data: treat it as you would a payroll file.

With Etalon, offline: open the .zip file from the Welcome screen, or run
“etalon verify ARCHIVE.zip --replay --public-key KEY.pub”. Etalon checks every file, then redoes every calculation.

Without Etalon: this folder is a BagIt 1.0 bag (RFC 8493). Go to it in a terminal (Git Bash on Windows).

1. No file is changed or missing: every line must end in OK.

${hashes}

2. No file is added: the command must print OK.

${additions}

3. The archive’s digest covers all of the above. Compare it with the one that you were given by another route.

${digest}

${last.en}
`,
})

/** In both languages, the export's own first. */
export function howToCheck(first: Language, signed: boolean): string {
  const text = page(signed ? signing : notSigned)
  return [first, ...languages.filter((language) => language !== first)]
    .map((language) => text[language])
    .join(`\n${'-'.repeat(80)}\n\n`)
}
