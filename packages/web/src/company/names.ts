/** A program that holds a seat is always shown as one. The mark comes first, since a long name is cut short. */
export const nameOfMember = ({ name, bot }: { name: string; bot?: boolean }): string => (bot ? `[bot] ${name}` : name);
