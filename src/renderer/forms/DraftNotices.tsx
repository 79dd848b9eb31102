import { useEffect, useEffectEvent, type ReactNode } from 'react'
import * as Aria from 'react-aria-components'
import { wordPlace } from '../../messages/app/form-keys.ts'
import { formWords, toMend } from '../../messages/app/forms.ts'
import { useWords } from '../core/words.ts'
import { Button } from '../kit/Button.tsx'
import { Banner } from '../kit/Feedback.tsx'
import type { Draft } from './draft.ts'
import { goTo } from './flaws.ts'
import type { Flaw, Slot } from './slot.ts'

const MOST_LISTED = 20

/** No field shows a key that has no place in the file, so it is removed from here. */
const isStray = ({ code }: Flaw): boolean => code === 'unknown_key' || code === 'not_here'

/** Stays in sight above a form: a change on disk, and every flaw, each leading to its field. */
export function DraftNotices({ draft, showForm }: { draft: Draft; showForm?(): void }): ReactNode {
  const { t, language } = useWords()
  const { root, syntax, refusals } = draft
  const flaws = root.isTried && syntax.length === 0 ? root.flaws : []
  const goToFirst = useEffectEvent(() => flaws[0] && goTo(flaws[0].path))
  useEffect(() => {
    if (refusals > 0) goToFirst()
  }, [refusals])

  function visit({ path }: Flaw): void {
    showForm?.()
    requestAnimationFrame(() => goTo(path))
  }
  const remove = ({ path }: Flaw): void => path.reduce((slot: Slot, key) => slot.at(key), root).set(undefined)

  return (
    <>
      {draft.outside && (
        <Banner
          tone="warn"
          title={t(formWords.changedOnDisk)}
          action={<Button onPress={draft.discard}>{t(formWords.reload)}</Button>}
        >
          {t(formWords.changedDetail)}
        </Banner>
      )}
      {syntax.length > 0 && (
        <Banner tone="bad" title={t(formWords.notYaml)}>
          {t(syntax[0].text)}
        </Banner>
      )}
      {flaws.length > 0 && (
        <Banner tone="bad" title={t(toMend(flaws.length))}>
          <ul className="plain-list form-flaws">
            {flaws.slice(0, MOST_LISTED).map((flaw, index) => (
              <li key={index}>
                {flaw.path.length > 0 && (
                  <Aria.Link className="link" onPress={() => visit(flaw)}>
                    {wordPlace(flaw.path, language)}
                  </Aria.Link>
                )}
                <span>{t(flaw.text)}</span>
                {isStray(flaw) && !root.isLocked && (
                  <Aria.Link
                    className="link"
                    onPress={() => {
                      showForm?.()
                      remove(flaw)
                    }}
                  >
                    {t(formWords.remove)}
                  </Aria.Link>
                )}
              </li>
            ))}
          </ul>
        </Banner>
      )}
    </>
  )
}
