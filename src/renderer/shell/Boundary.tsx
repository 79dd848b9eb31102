import { OctagonAlert } from 'lucide-react'
import { Component, Suspense, type ReactNode } from 'react'
import { kitWords } from '../../messages/app/kit.ts'
import { shellWords } from '../../messages/app/shell.ts'
import { useWords } from '../core/words.ts'
import { Button } from '../kit/Button.tsx'
import { EmptyState, Spinner } from '../kit/Feedback.tsx'

function Broken({ error, onRetry }: { error: Error; onRetry(): void }): ReactNode {
  const { t } = useWords()
  return (
    <EmptyState icon={OctagonAlert} title={t(shellWords.broken)} action={<Button onPress={onRetry}>{t(kitWords.retry)}</Button>}>
      {t(shellWords.brokenHelp)} <code>{error.message}</code>
    </EmptyState>
  )
}

/** A screen that fails leaves the rest of the window working. */
export class Boundary extends Component<{ children: ReactNode }, { error?: Error }> {
  override state: { error?: Error } = {}

  static getDerivedStateFromError(error: Error): { error: Error } {
    return { error }
  }

  override render(): ReactNode {
    const { error } = this.state
    if (error) return <Broken error={error} onRetry={() => this.setState({ error: undefined })} />
    return <Suspense fallback={<Spinner />}>{this.props.children}</Suspense>
  }
}
