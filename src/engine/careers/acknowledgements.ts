import type { Anomaly } from '../../model/results/anomaly.ts'
import type { Acknowledgement } from '../../model/pipelines.ts'
import { append } from '../collections.ts'

const keyOf = (code: string, employee?: string | null): string => (typeof employee === 'string' ? `${code} ${employee}` : code)

/** Gathers the anomalies between photos, and turns those that the scenario explains into `acknowledged`. */
export class Findings {
  readonly anomalies: Anomaly[] = []
  private readonly stated: Acknowledgement[]
  private readonly byKey = new Map<string, Acknowledgement[]>()
  private readonly matched = new Set<Acknowledgement>()

  constructor(stated: Acknowledgement[] = []) {
    this.stated = stated
    for (const entry of stated) append(this.byKey, keyOf(entry.code, entry.employee), entry)
  }

  /** True where it is acknowledged. A reason given for the employee comes before one given for the whole code. */
  add(anomaly: Anomaly): boolean {
    const matching = [keyOf(anomaly.code, anomaly.employee), keyOf(anomaly.code)].flatMap((key) => this.byKey.get(key) ?? [])
    for (const entry of matching) this.matched.add(entry)
    this.anomalies.push(matching.length > 0 ? { ...anomaly, severity: 'acknowledged', reason: matching[0].reason } : anomaly)
    return matching.length > 0
  }

  idle(): Acknowledgement[] {
    return this.stated.filter((entry) => !this.matched.has(entry))
  }
}
