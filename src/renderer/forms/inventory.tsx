import { createContext, use, type ReactNode } from 'react'
import type { Inventory } from '../../model/corpus/inventory.ts'
import { useCall } from '../core/queries.ts'
import { Loaded } from '../kit/Feedback.tsx'

const InventoryContext = createContext<Inventory | null>(null)

export const useInventory = (): Inventory => use(InventoryContext)!

export function WithInventory({ children }: { children: ReactNode }): ReactNode {
  return (
    <Loaded query={useCall('corpus.inventory')} holdsEdits>
      {(inventory) => <InventoryContext value={inventory}>{children}</InventoryContext>}
    </Loaded>
  )
}
