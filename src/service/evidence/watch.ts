import { stepNames } from '../../messages/reports/evidence.ts'
import type { Watch } from '../../model/evidence.ts'
import type { ServiceContext } from '../context.ts'

export const watchOf = ({ signal, progress }: ServiceContext): Required<Watch> => ({
  signal,
  onProgress: (step, done, total) => progress({ done, total, label: stepNames[step] }),
})
