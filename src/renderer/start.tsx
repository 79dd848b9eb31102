import '@fontsource-variable/inter/index.css'
import './kit/tokens.css'
import './kit/base.css'
import { QueryClientProvider } from '@tanstack/react-query'
import { createRoot } from 'react-dom/client'
import { onEvent } from './core/ipc.ts'
import { queryClient } from './core/queries.ts'
import { loadSession } from './core/session.ts'
import { toast } from './kit/Toasts.tsx'
import { App } from './shell/App.tsx'

onEvent('notice', ({ text }) => toast(text, { tone: 'warn' }))

void loadSession().then(() => {
  createRoot(document.getElementById('root')!).render(
    <QueryClientProvider client={queryClient}>
      <App />
    </QueryClientProvider>,
  )
})
