/** Turns a pipeline's inputs as written into what the engine is given. */
import { censusAt, censusFromRows, movementsAt, movementsFromRows } from '../../datasets/index.ts'
import { censusReading, type Census, type ExtraField, type Photo } from '../../model/datasets/dataset.ts'
import type { Day } from '../../model/day.ts'
import type { CalculationSpec, CensusSpec, LinkingSpec } from '../../model/corpus/inputs.ts'
import { about, type Calculation, type InputsOf, type Linking, type Pipeline, type WrittenInputs } from '../../model/pipelines.ts'
import { extraFieldsOf, type Terms, type Valuation } from '../../model/terms/terms.ts'
import { byCodeUnit } from '../../model/text.ts'
import type { Reader } from '../read/reader.ts'
import { sideOf, sidesOf, type Side } from './sides.ts'
import { resolveTerms } from './terms.ts'

async function resolveCensus(spec: CensusSpec, reader: Reader, file: string, extra: ExtraField[]): Promise<Census> {
  const reading = censusReading(extra)
  if (typeof spec === 'string') return reader.dataset(spec, reading)
  if (Array.isArray(spec)) {
    const written = censusFromRows(spec, file, reading.extra)
    reader.takeNotes(written)
    return written
  }
  const parts = []
  // In order of name, so that the order of the keys changes no fingerprint.
  for (const entity of Object.keys(spec.files).toSorted(byCodeUnit)) {
    parts.push({ entity, census: await reader.dataset(spec.files[entity], reading) })
  }
  const joined = reader.cache.joins.of(parts, spec.ids)
  reader.takeNotes(joined)
  return joined
}

/** `extra` names the optional columns that the terms need. */
async function resolvePhoto(
  { census, date }: { census: CensusSpec; date: Day },
  reader: Reader,
  file: string,
  extra: ExtraField[] = [],
): Promise<Photo> {
  return { census: censusAt(await resolveCensus(census, reader, file, extra), date), date }
}

async function resolveLinking(spec: LinkingSpec, date: Day, reader: Reader, file: string): Promise<Linking> {
  const { movements: written, acknowledge, portable_service } = spec
  const movements =
    typeof written === 'string'
      ? await reader.dataset(written, { kind: 'movements' })
      : written && movementsFromRows(written, file)
  return { movements: movements && movementsAt(movements, date), acknowledge, portable_service }
}

async function resolveBothDates([opening, closing]: [Side, Side], reader: Reader): Promise<[Valuation, Valuation]> {
  const [before, after] = [opening.terms, closing.terms]
  const openingTerms = await resolveTerms(before, reader)
  const closingTerms = await resolveTerms(after, reader)
  // The engine tells inherited terms from restated ones by identity.
  const inherited = (['basis', 'plan', 'entities'] as const).filter((key) => after[key] === before[key])
  const kept: Terms = Object.fromEntries(inherited.map((key) => [key, openingTerms[key]]))
  return [
    { ...(await resolvePhoto(opening, reader, opening.file, extraFieldsOf(openingTerms))), ...openingTerms },
    // The closing rows are valued on the opening terms too.
    {
      ...(await resolvePhoto(closing, reader, closing.file, extraFieldsOf(openingTerms, closingTerms))),
      ...closingTerms,
      ...kept,
    },
  ]
}

type Resolver<P extends Pipeline> = (inputs: WrittenInputs<P>, reader: Reader, file: string) => Promise<InputsOf[P]>

const resolvers: { [P in Pipeline]: Resolver<P> } = {
  async dbo(inputs, reader, file) {
    const terms = await resolveTerms(sideOf(inputs, reader, file).terms, reader)
    return {
      ...(await resolvePhoto(inputs, reader, file, extraFieldsOf(terms))),
      ...terms,
      sensitivities: inputs.sensitivities ?? false,
      acknowledge: inputs.acknowledge,
    }
  },
  async trajectoires(inputs, reader, file) {
    const photos: Photo[] = []
    for (const photo of inputs.photos) photos.push(await resolvePhoto(photo, reader, file))
    return { photos, ...(await resolveLinking(inputs, photos.at(-1)!.date, reader, file)) }
  },
  async waterfall(inputs, reader, file) {
    const [opening, closing] = await resolveBothDates(sidesOf(inputs, reader, file), reader)
    const from = 'from' in inputs.opening ? inputs.opening.from : undefined
    const { classify, other_payments, assets, sensitivities } = inputs
    const yearEnd = { classify, other_payments, assets, sensitivities: sensitivities || undefined }
    const linking = await resolveLinking(inputs, closing.date, reader, file)
    return { opening: { ...opening, from }, closing, ...linking, ...yearEnd }
  },
}

/** `file` is the manifest or oracle in which the inputs are written. */
export async function resolveCalculation(
  { pipeline, inputs }: CalculationSpec,
  reader: Reader,
  file: string,
): Promise<Calculation> {
  return { pipeline, inputs: await resolvers[pipeline](inputs as never, reader, file) } as Calculation
}

/** The currency in which a scenario's figures are shown. */
export const currencyOf = ({ pipeline, inputs }: CalculationSpec): string | undefined => about(pipeline).currency(inputs)
