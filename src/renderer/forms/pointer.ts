/** A message that appears as a field is left moves the page. Under a pressed pointer, the click would land on something else. */
let isPressed = false
let waiting: (() => void)[] = []

function release(): void {
  isPressed = false
  // The click follows the release.
  for (const act of waiting) setTimeout(act)
  waiting = []
}

addEventListener('pointerdown', () => (isPressed = true), true)
for (const event of ['pointerup', 'pointercancel']) addEventListener(event, release, true)

export function onceReleased(act: () => void): void {
  if (isPressed) waiting.push(act)
  else act()
}
