import type { ComponentChildren } from 'preact';

/** What waits for the player. On a phone it covers the tools, so it is seen with the whole board. */
export function Prompt({ text, children }: { text: string; children: ComponentChildren }) {
  return (
    <div class="friend-prompt">
      <p role="status">{text}</p>
      {children}
    </div>
  );
}
