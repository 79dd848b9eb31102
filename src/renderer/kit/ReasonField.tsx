import type { ComponentProps, ReactNode } from 'react'
import { kitWords } from '../../messages/app/kit.ts'
import { useWords } from '../core/words.ts'
import { TextField } from './Field.tsx'

type Props = Pick<ComponentProps<typeof TextField>, 'onChange' | 'autoFocus' | 'lines'> & { value: string; isTried: boolean }

/** The reason that a dialog requires. It complains of being blank only once the dialog has been tried. */
export function ReasonField({ isTried, ...field }: Props): ReactNode {
  const { t } = useWords()
  const error = isTried && !field.value.trim() ? t(kitWords.reasonNeeded) : undefined
  return <TextField label={t(kitWords.reason)} isRequired error={error} {...field} />
}
