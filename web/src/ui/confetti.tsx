const pieces = 36;

/** One burst, from the middle of the nearest positioned element. Reduced motion leaves it unseen. */
export function Confetti() {
  return (
    <span class="confetti" aria-hidden="true">
      {Array.from({ length: pieces }, (_, n) => (
        // The golden angle spreads them evenly, with no pattern to the eye.
        <i
          key={n}
          style={{
            '--turn': `${n * 137.5}deg`,
            '--reach': `${60 + ((n * 47) % 130)}px`,
            '--hue': n * 53,
          }}
        />
      ))}
    </span>
  );
}
