import { yaml } from '@codemirror/lang-yaml'
import { HighlightStyle, syntaxHighlighting } from '@codemirror/language'
import { EditorState } from '@codemirror/state'
import { EditorView, highlightActiveLine, lineNumbers } from '@codemirror/view'
import { tags } from '@lezer/highlight'
import { minimalSetup } from 'codemirror'
import { useEffect, useEffectEvent, useRef, type ReactNode } from 'react'

const colours = HighlightStyle.define([
  { tag: tags.definition(tags.propertyName), color: 'var(--accent)' },
  { tag: tags.comment, color: 'var(--text-muted)', fontStyle: 'italic' },
])

const look = EditorView.theme({
  '&': { height: '100%' },
  '&.cm-focused': { outline: 'none' },
  '.cm-scroller': { font: 'var(--text-body) / 1.6 var(--font-mono)' },
  '.cm-gutters': { border: 'none', background: 'var(--surface-sunken)', color: 'var(--text-muted)' },
  '.cm-lineNumbers .cm-gutterElement': { padding: '0 var(--space-2) 0 var(--space-4)' },
  '.cm-line': { padding: '0 var(--space-3)' },
  '.cm-cursor': { borderColor: 'var(--text)' },
  '.cm-activeLine': { background: 'color-mix(in srgb, var(--text) 4%, transparent)' },
  '& .cm-selectionBackground': { background: 'var(--accent-soft) !important' },
})

interface YamlEditorProps {
  label: string
  /** Read once: the editor then owns the text. */
  initial: string
  isLocked: boolean
  onChange(source: string): void
}

export default function YamlEditor({ label, initial, isLocked, onChange }: YamlEditorProps): ReactNode {
  const frame = useRef<HTMLDivElement>(null)
  const changed = useEffectEvent(onChange)
  useEffect(() => {
    const newline = initial.includes('\r\n') ? '\r\n' : '\n'
    const view = new EditorView({
      parent: frame.current!,
      doc: initial,
      extensions: [
        minimalSetup,
        lineNumbers(),
        highlightActiveLine(),
        yaml(),
        syntaxHighlighting(colours),
        look,
        EditorView.lineWrapping,
        EditorState.readOnly.of(isLocked),
        EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0' }),
        EditorView.updateListener.of(({ docChanged, state }) => {
          if (docChanged) changed(state.doc.sliceString(0, state.doc.length, newline))
        }),
      ],
    })
    return () => view.destroy()
  }, [initial, isLocked, label])
  return <div ref={frame} className="form-yaml" />
}
