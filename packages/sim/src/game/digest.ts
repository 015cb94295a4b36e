/** A running 64-bit hash of JSON values. It runs once per action, so it builds no text. Not cryptographic. */
export class Digest {
  private low = 0x811c9dc5 | 0;
  private high = 0x1b873593;

  add(value: unknown): void {
    if (typeof value === 'string') this.addText(value);
    else if (typeof value === 'number' && (value | 0) === value) this.mix(value ^ 0x40000000);
    else if (typeof value !== 'object' || value === null) this.addText(String(value));
    else if (Array.isArray(value)) {
      for (const item of value) this.add(item);
      this.mix(-2 - value.length);
    } else {
      for (const key in value) {
        this.addText(key);
        this.add((value as Record<string, unknown>)[key]);
      }
      this.mix(-1);
    }
  }

  toString(): string {
    return [this.high, this.low].map((half) => (half >>> 0).toString(16).padStart(8, '0')).join('');
  }

  private addText(text: string): void {
    let hash = text.length;
    for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
    this.mix(hash);
  }

  private mix(word: number): void {
    const low = Math.imul(this.low ^ word, 0x9e3779b1);
    this.low = low ^ (low >>> 15);
    const high = Math.imul(this.high + this.low, 0x85ebca6b);
    this.high = high ^ (high >>> 13);
  }
}
