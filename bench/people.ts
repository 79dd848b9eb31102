/** An invented group over one year, the same for a given seed. */

export interface Person {
  id: string
  entity: string
  category: string
  sex: 'M' | 'F'
  birth: Date
  hire: Date
  salary: number
}

export interface Year {
  opening: Person[]
  closing: Person[]
  /** As CSV. */
  movements: string
}

const DAY = 86_400_000
const YEAR = 365.25 * DAY
const OPENING = Date.UTC(2024, 11, 31)
const entities = ['Côte d’Ivoire', 'Sénégal', 'Cameroun', 'Gabon']

/** The Park-Miller generator. */
export function seeded(seed: number): () => number {
  let state = seed
  return () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647
}

export const iso = (date: Date): string => date.toISOString().slice(0, 10)

export function drawYear(size: number, random: () => number): Year {
  const day = (time: number): Date => new Date(Math.floor(time / DAY) * DAY)
  const inYear = (): Date => day(OPENING + (1 + 364 * random()) * DAY)
  const draw = (id: string): Person => {
    const age = 21 + 19 * (random() + random())
    return {
      id,
      entity: entities[Math.floor(random() * entities.length)],
      category: random() < 0.2 ? 'Cadre' : 'Employé',
      sex: random() < 0.6 ? 'M' : 'F',
      birth: day(OPENING - age * YEAR),
      hire: day(OPENING - (age - 19) * random() * YEAR),
      salary: Math.round(12_000_000 * Math.exp(2 * random())) / 100,
    }
  }
  const opening = Array.from({ length: size }, (_, index) => draw(String(index + 1).padStart(7, '0')))
  const movements = ['id,date,kind,paid']
  const closing = opening.map((person): Person => {
    const fate = random()
    if (fate < 0.07) {
      movements.push(`${person.id},${iso(inYear())},withdrawal,${Math.round(person.salary)}`)
      return { ...draw(`N${person.id}`), hire: inYear() }
    }
    const entity = fate < 0.08 ? entities[(entities.indexOf(person.entity) + 1) % entities.length] : person.entity
    return { ...person, entity, salary: Math.round(person.salary * (100 + 6 * random())) / 100 }
  })
  return { opening, closing, movements: movements.join('\n') }
}
