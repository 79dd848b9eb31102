/** Works each stage out once for all who share it: for the profiles that give it the same keys, and for the members of a cohort. */
import type { People } from '../payroll.ts'
import { cohortOf } from './cohorts.ts'

export interface Working {
  /** False where it gives the same for everyone in a cohort. */
  readonly isPersonal: boolean
  work(row: number): void
}

/** Terms that read the same give the same figures. */
export const sameTerms = (a: unknown, b: unknown): boolean => a === b || JSON.stringify(a) === JSON.stringify(b)

interface Made {
  name: string
  terms: unknown
  earlier: unknown[]
  made: unknown
}

export class Stages {
  private readonly census: People
  private readonly made: Made[] = []
  /** Each comes after those that it rests on. */
  private readonly all: Working[] = []
  private readonly personal: Working[] = []
  private cohort = -1

  constructor(census: People) {
    this.census = census
  }

  /** What was made under that name, on those terms and earlier stages. It is made if there is none yet. */
  shareTerms<S, T>(name: string, terms: T, earlier: unknown[], make: (terms: T) => S): S {
    const isAlike = (other: Made): boolean =>
      other.name === name && other.earlier.every((stage, rank) => stage === earlier[rank]) && sameTerms(other.terms, terms)
    return (this.made.find(isAlike) ?? this.made[this.made.push({ name, terms, earlier, made: make(terms) }) - 1]).made as S
  }

  /** The same for a stage, which then works on each row. */
  share<S extends Working, T>(name: string, terms: T, earlier: unknown[], make: (terms: T) => S): S {
    return this.shareTerms(name, terms, earlier, () => {
      const stage = make(terms)
      this.all.push(stage)
      if (stage.isPersonal) this.personal.push(stage)
      return stage
    })
  }

  /** Makes every stage hold that row's figures. */
  work(row: number): void {
    const cohort = cohortOf(this.census, row)
    const stages = cohort === this.cohort ? this.personal : this.all
    this.cohort = cohort
    for (let rank = 0; rank < stages.length; rank++) stages[rank].work(row)
  }
}
