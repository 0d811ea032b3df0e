/**
 * The chance that Student's t lies further from 0 than this, or a little more. Wallace's bound turns it into a normal
 * deviate, and Sampford's bounds that one's tail.
 */
export function studentTails(t: number, freedom: number): number {
  const squared = (freedom - 0.5) * Math.log1p((t * t) / freedom);
  const density = Math.exp(-squared / 2) / Math.sqrt(2 * Math.PI);
  return (8 * density) / (3 * Math.sqrt(squared) + Math.sqrt(squared + 8));
}
