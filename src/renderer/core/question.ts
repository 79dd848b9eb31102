import type { Text } from '../../model/text.ts'
import { createStore } from './store.ts'

export interface Question {
  title: Text
  detail: Text
  accept: Text
  /** "Cancel" unless given. */
  refuse?: Text
  isDestructive?: boolean
}

export const openQuestion = createStore<(Question & { answer(accepted: boolean): void }) | null>(null)

/** Asks in a dialog. Escape refuses. */
export function confirm(question: Question): Promise<boolean> {
  openQuestion.get()?.answer(false)
  return new Promise((resolve) => {
    const answer = (accepted: boolean): void => {
      openQuestion.set(null)
      resolve(accepted)
    }
    openQuestion.set({ ...question, answer })
  })
}
