import { useEffect, useEffectEvent } from 'react'
import type { Command } from '../../model/ipc/bridge.ts'
import { onEvent } from './ipc.ts'

/** Answers a command of the native menu, such as `save`, for as long as the component is shown. */
export function useCommand(command: Command, handler: () => unknown): void {
  const handle = useEffectEvent(handler)
  useEffect(() => onEvent('command', (event) => event.command === command && handle()), [command])
}
