import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { Backlog } from '../../src/runner/threads/backlog.ts'
import { inLanes } from '../../src/runner/threads/lanes.ts'
import { draws } from '../engine/arbitraries.ts'

const on = (census, id = census) => ({ id, type: 'green', calculation: { pipeline: 'dbo', inputs: { census } } })
const ids = (entries) => entries.map(({ id }) => id).join(' ')

describe('the backlog', () => {
  it('keeps a census with the lane that has read it, until another has nothing left', async () => {
    const backlog = new Backlog()
    backlog.close(['a1', 'b1', 'c1', 'a2', 'b2', 'c2', 'c3'].map((id) => on(id[0], id)))
    const taken = []
    for (const lane of [0, 1, 1, 1, 0, 0, 1, 0]) taken.push(ids(await backlog.take(lane, 1)))
    expect(taken).toEqual(['a1', 'b1', 'b2', 'c1', 'a2', 'c2', 'c3', ''])
  })

  it('has a lane wait for what is still being listed', async () => {
    const backlog = new Backlog()
    const [first, second] = [backlog.take(0, 5), backlog.take(1, 5)]
    backlog.add([on('a')])
    expect(ids(await first)).toBe('a')
    backlog.close([])
    expect(await second).toEqual([])
  })

  it('hands out every entry once, however lanes and additions take turns', async () => {
    const turns = fc.array(fc.oneof(fc.constantFrom('a', 'b', 'c', 'd'), fc.nat(2)), { maxLength: 60, size: 'max' })
    await fc.assert(
      fc.asyncProperty(turns, fc.integer({ min: 1, max: 4 }), async (steps, most) => {
        const backlog = new Backlog()
        const [added, asked] = [[], []]
        for (const step of steps) {
          if (typeof step === 'number') asked.push(backlog.take(step, most))
          else backlog.add([on(step, added.push(added.length) - 1)])
          await Promise.resolve()
        }
        backlog.close([])
        const taken = (await Promise.all(asked)).flat()
        for (let group; (group = await backlog.take(0, most)).length > 0;) taken.push(...group)
        expect(taken.map(({ id }) => id).toSorted((a, b) => a - b)).toEqual(added)
      }),
      draws(200),
    )
  })
})

describe('lanes', () => {
  const work = async (group) => group.map(({ id }) => `ran ${id}`)

  it.each([5, 500])('give the results of %i entries in their order', async (count) => {
    const entries = Array.from({ length: count }, (_, rank) => on(`census-${rank % 3}`, rank))
    expect((await inLanes(entries, work)).results).toEqual(entries.map(({ id }) => `ran ${id}`))
  })

  it('drop the result of an entry that the listing went on to replace', async () => {
    const [kept, early, late] = [on('a'), on('b', 'early'), on('b', 'late')]
    function* listing() {
      yield [early, kept]
      return [late, kept]
    }
    expect(await inLanes(listing(), work)).toEqual({ entries: [late, kept], results: ['ran late', 'ran a'] })
  })
})

it('throws the failure of a lane that stopped while the listing went on', async () => {
  function* listing() {
    for (const until = performance.now() + 40; performance.now() < until;) yield [on('a')]
    return []
  }
  await expect(inLanes(listing(), () => Promise.reject(new Error('broken')))).rejects.toThrow('broken')
})
