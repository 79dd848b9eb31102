import * as z from 'zod/mini'

/** One thing that the window may ask for. `output` exists only as a type. */
export interface Call<Input extends z.ZodMiniType = z.ZodMiniType, Output = unknown> {
  input: Input
  writes: boolean
  output?: Output
}

type Declaration<Output> = <Input extends z.ZodMiniType>(input: Input) => Call<Input, Output>

/** Declares a call that leaves the corpus as it is: `reads<Output>()(inputSchema)`. */
export function reads<Output = void>(): Declaration<Output> {
  return (input) => ({ input, writes: false })
}

/** Declares a call that changes the corpus. It is refused on a read-only one, and every screen is refreshed after it. */
export function writes<Output = void>(): Declaration<Output> {
  return (input) => ({ input, writes: true })
}

export type Handlers<Calls extends Record<string, Call>, Context> = {
  [Method in keyof Calls]: (
    input: z.output<Calls[Method]['input']>,
    context: Context,
  ) => Answer<Calls[Method]> | Promise<Answer<Calls[Method]>>
}

export type Answer<C> = C extends Call<z.ZodMiniType, infer Output> ? Output : never

export const nothing = z.undefined()

/** Stands for a file that the user picked or dropped. The window never learns or chooses its path. */
export const token = z.uuid()

export interface PickedFile {
  token: string
  name: string
}

const filledIn = z.string().check(z.trim(), z.minLength(1), z.maxLength(2000))
export const signature = z.object({ by: filledIn, reason: filledIn })

export const sort = z.object({ column: z.string(), descending: z.boolean() })
export type Sort = z.infer<typeof sort>

/** The keys that name a run of rows. Long lists reach the window a page at a time. */
export const range = { offset: z.int().check(z.minimum(0)), limit: z.int().check(z.minimum(0), z.maximum(5000)) }

export interface Range {
  offset: number
  limit: number
}

export interface Page<Row> {
  total: number
  rows: Row[]
}

export function pageOf<Row>(rows: Row[], { offset, limit }: Range): Page<Row> {
  return { total: rows.length, rows: rows.slice(offset, offset + limit) }
}
