import { birds } from './birds';

/** The name is always beside it. */
export function Bird({ level }: { level: number }) {
  const { sky = 'none', paints = [] } = birds[level - 1] ?? {};
  return (
    <svg class="bird" viewBox="0 0 64 64" aria-hidden="true">
      <rect width={64} height={64} fill={sky} />
      {paints.map(([fill, outline], layer) => (
        <path key={layer} fill={fill} d={outline} />
      ))}
    </svg>
  );
}
