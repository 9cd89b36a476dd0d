export { useExplanation } from './analysis';
export { useLayers } from './layers';
export { usePlayCoach } from './play';
