/** Tiny ONNX files for tests, written field by field as onnx.proto numbers them. */
type Field = [number, number | string | Buffer];

function varint(value: number): number[] {
  return value < 128 ? [value] : [(value & 127) | 128, ...varint(value >>> 7)];
}

function message(...fields: Field[]): Buffer {
  const parts = fields.flatMap(([tag, value]) => {
    if (typeof value === 'number') return Buffer.from([...varint(tag << 3), ...varint(value)]);
    const bytes = Buffer.from(value);
    return [Buffer.from([...varint((tag << 3) | 2), ...varint(bytes.length)]), bytes];
  });
  return Buffer.concat(parts);
}

const FLOAT = 1;

function tensor(name: string, shape: (number | string)[]): Buffer {
  const dims = shape.map((size): Field => [1, message([typeof size === 'number' ? 1 : 2, size])]);
  return message([1, name], [2, message([1, message([1, FLOAT], [2, message(...dims)])])]);
}

const node = (operator: string, inputs: string[], output: string): Field => [
  1,
  message(...inputs.map((input): Field => [1, input]), [2, output], [4, operator]),
];

interface Shape {
  observationSize?: number;
  /** A number fixes how many candidates it takes. */
  count?: number | string;
  output?: string;
  noise?: boolean;
}

/** Scores a candidate by its first features times these weights. */
export function linearNetwork(
  weights: number[],
  { observationSize = 4, count = 'n', output = 'scores', noise }: Shape = {},
): Buffer {
  const graph = message(
    node('MatMul', ['candidates', 'weights'], 'sums'),
    noise ? node('Add', ['sums', 'noise'], output) : node('Identity', ['sums'], output),
    [2, 'linear'],
    [5, message([1, weights.length], [2, FLOAT], [8, 'weights'], [9, Buffer.from(new Float32Array(weights).buffer)])],
    [11, tensor('observation', [1, observationSize])],
    [11, tensor('candidates', [count, weights.length])],
    ...(noise ? [[11, tensor('noise', [count])] satisfies Field] : []),
    [12, tensor(output, [count])],
  );
  return message([1, 8], [7, graph], [8, message([2, 17])]);
}
