import { KeyRound, X } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { keyWords as words } from '../../messages/app/evidence.ts'
import { kitWords } from '../../messages/app/kit.ts'
import { evidenceWords, keyMade } from '../../messages/reports/evidence.ts'
import { needsPassphrase, passphrasesDiffer } from '../../messages/reports/failures.ts'
import type { PickedFile } from '../../model/ipc/call.ts'
import { useAction } from '../core/action.ts'
import { call } from '../core/ipc.ts'
import { useWords } from '../core/words.ts'
import { Button, IconButton } from '../kit/Button.tsx'
import { Dialog } from '../kit/Dialog.tsx'
import { Failures } from '../kit/Feedback.tsx'
import { TextField } from '../kit/Field.tsx'
import { Digest } from './Digest.tsx'
import { pickToOpen, pickToSave } from './files.ts'

export interface Signer {
  key: PickedFile
  passphrase: string
}

function KeyDialog({ onMade, onClose }: { onMade(signer: Signer): void; onClose(): void }): ReactNode {
  const { t } = useWords()
  const [passphrase, setPassphrase] = useState('')
  const [again, setAgain] = useState('')
  const [isTried, setTried] = useState(false)
  const [made, setMade] = useState<{ key: PickedFile; fingerprint: string } | null>(null)
  const making = useAction(
    async () => {
      setTried(true)
      const file = passphrase && passphrase === again && (await pickToSave(t(words.save), t(words.fileName)))
      if (!file) return
      const answer = await call('key.make', { file: file.token, passphrase })
      setMade(answer)
      onMade({ key: answer.key, passphrase })
    },
    { inline: true },
  )
  if (made) {
    return (
      <Dialog title={t(words.privateKey)} onClose={onClose} isWide>
        <p>{t(keyMade(made.key.name, `${made.key.name}.pub`))}</p>
        <Digest name={evidenceWords.key} value={made.fingerprint} />
      </Dialog>
    )
  }
  const actions = (
    <>
      <Button onPress={onClose}>{t(kitWords.cancel)}</Button>
      <Button type="submit" variant="primary" isPending={making.isPending}>
        {t(words.save)}
      </Button>
    </>
  )
  return (
    <Dialog title={t(words.makeTitle)} onClose={onClose} onSubmit={() => void making.run()} actions={actions}>
      <p>{t(words.makeHelp)}</p>
      <TextField
        type="password"
        label={t(evidenceWords.passphrase)}
        autoFocus
        value={passphrase}
        onChange={setPassphrase}
        error={isTried && !passphrase ? t(needsPassphrase.text) : undefined}
      />
      <TextField
        type="password"
        label={t(evidenceWords.passphraseAgain)}
        value={again}
        onChange={setAgain}
        error={isTried && again !== passphrase ? t(passphrasesDiffer.text) : undefined}
      />
      <Failures failures={making.failures} />
    </Dialog>
  )
}

export function Signing({ signer, onChange }: { signer: Signer | null; onChange(signer: Signer | null): void }): ReactNode {
  const { t } = useWords()
  const [isMaking, setMaking] = useState(false)
  const picking = useAction(async () => {
    const key = await pickToOpen(t(words.privateKey), 'pem', 'key')
    if (key) onChange({ key, passphrase: '' })
  })
  return (
    <>
      {signer ? (
        <div className="columns">
          <div className="stack tight">
            <span className="field-label">{t(words.privateKey)}</span>
            <div className="row">
              <KeyRound />
              <span className="truncate">{signer.key.name}</span>
              <IconButton icon={X} label={t(words.forget)} onPress={() => onChange(null)} />
            </div>
          </div>
          <TextField
            type="password"
            label={t(evidenceWords.passphrase)}
            value={signer.passphrase}
            onChange={(passphrase) => onChange({ ...signer, passphrase })}
          />
        </div>
      ) : (
        <div className="row">
          <Button icon={KeyRound} onPress={() => void picking.run()}>
            {t(words.pick)}
          </Button>
          <Button variant="quiet" onPress={() => setMaking(true)}>
            {t(words.make)}
          </Button>
        </div>
      )}
      {isMaking && <KeyDialog onMade={onChange} onClose={() => setMaking(false)} />}
    </>
  )
}
