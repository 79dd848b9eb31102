/** Every call that the window may make. The client's types and the handlers' both come from here. */
import type * as z from 'zod/mini'
import { authoringCalls } from './authoring.ts'
import type { Answer } from './call.ts'
import { evidenceCalls, evidenceMainCalls } from './evidence.ts'
import { gapCalls } from './gaps.ts'
import { resultCalls } from './results.ts'
import { shellCalls } from './shell.ts'
import { yearEndCalls } from './year-end.ts'

export const mainCalls = { ...shellCalls, ...evidenceMainCalls }
export const serviceCalls = { ...resultCalls, ...gapCalls, ...authoringCalls, ...evidenceCalls, ...yearEndCalls }

type Contract = typeof mainCalls & typeof serviceCalls

export type Method = keyof Contract
export type ServiceMethod = keyof typeof serviceCalls
export type Input<M extends Method> = z.input<Contract[M]['input']>
export type Output<M extends Method> = Answer<Contract[M]>
