import type { ReactNode } from 'react'
import { commandNames } from '../../messages/app/shell.ts'
import type { ScreenProps } from '../core/routes.ts'
import { useWords } from '../core/words.ts'
import { Page } from '../kit/Layout.tsx'

export default function AssumptionsScreen(_props: ScreenProps<'assumptions'>): ReactNode {
  const { t } = useWords()
  return <Page title={t(commandNames.assumptions)}>{null}</Page>
}
