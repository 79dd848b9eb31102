import { Languages } from 'lucide-react'
import type { ReactNode } from 'react'
import { languageNames, themeNames } from '../../messages/app/shell.ts'
import { themes } from '../../model/ipc/shell.ts'
import { languages } from '../../model/text.ts'
import { call } from '../core/ipc.ts'
import { useSession } from '../core/session.ts'
import { useWords } from '../core/words.ts'
import { Button } from '../kit/Button.tsx'
import { Menu } from '../kit/Menu.tsx'

export function Settings(): ReactNode {
  const { t } = useWords()
  const session = useSession()
  return (
    <Menu
      entries={[
        ...languages.map((language) => ({
          label: languageNames[language],
          isChecked: language === session.language,
          onAction: () => call('session.prefer', { language }),
        })),
        'separator',
        ...themes.map((theme) => ({
          label: t(themeNames[theme]),
          isChecked: theme === session.theme,
          onAction: () => call('session.prefer', { theme }),
        })),
      ]}
    >
      <Button variant="quiet" icon={Languages}>
        {t(languageNames)}
      </Button>
    </Menu>
  )
}
