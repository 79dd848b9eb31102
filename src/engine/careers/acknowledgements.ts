import { subjectOf, type Anomaly } from '../../model/results/anomaly.ts'
import type { Acknowledgement } from '../../model/pipelines.ts'
import { fold } from '../../model/text.ts'
import { append } from '../collections.ts'

/** Ids match exactly, and names as they do everywhere. */
const keyOf = ({ code, employee, entity, category }: Omit<Acknowledgement, 'reason'>): string =>
  JSON.stringify([code, employee, entity && fold(entity), category && fold(category)])

/** Turns the anomalies that the scenario explains into `acknowledged`, and gathers those between photos. */
export class Findings {
  readonly anomalies: Anomaly[] = []
  private readonly stated: Acknowledgement[]
  private readonly byKey = new Map<string, Acknowledgement[]>()
  private readonly matched = new Set<Acknowledgement>()

  constructor(stated: Acknowledgement[] = []) {
    this.stated = stated
    for (const entry of stated) append(this.byKey, keyOf(entry), entry)
  }

  /** A reason given for the employee, entity or category comes before one given for the whole code. */
  settle(anomaly: Anomaly): Anomaly {
    if (this.stated.length === 0) return anomaly
    const code = anomaly.code as Acknowledgement['code']
    const subject = subjectOf(code)
    const own = { code, [subject]: subject === 'employee' ? anomaly.employee : anomaly.details[subject] }
    const matching = [keyOf(own), keyOf({ code })].flatMap((key) => this.byKey.get(key) ?? [])
    for (const entry of matching) this.matched.add(entry)
    return matching.length > 0 ? { ...anomaly, severity: 'acknowledged', reason: matching[0].reason } : anomaly
  }

  /** True where it is acknowledged. */
  add(anomaly: Anomaly): boolean {
    const settled = this.settle(anomaly)
    this.anomalies.push(settled)
    return settled !== anomaly
  }

  idle(): Acknowledgement[] {
    return this.stated.filter((entry) => !this.matched.has(entry))
  }
}
