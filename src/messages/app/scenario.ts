import type { Text } from '../../model/text.ts'
import { counted } from '../format.ts'

export const scenarioWords = {
  searchEmployees: { fr: 'Matricule ou entité', en: 'Employee id or entity' },
} satisfies Record<string, Text>

export const employeeCount = (count: number): Text => ({
  fr: counted(count, 'fr', 'salarié'),
  en: counted(count, 'en', 'employee'),
})
