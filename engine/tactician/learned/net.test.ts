import { expect, test } from 'vitest';
import { Random } from '../../game/random';
import { Inputs, RunningSums } from './net';
import { shippedNets } from './nets';

test('running sums agree with sums from nothing, also where a row is given twice', () => {
  const net = shippedNets().fight;
  const running = new RunningSums(net);
  const random = Random.from('sums');
  for (let call = 0; call < 200; call++) {
    const inputs = new Inputs();
    for (let left = random.int(30); left > 0; left--) inputs.set(random.int(40), random.between(-2, 2) / 3);
    const expected = net.accumulate(net.newSums(), inputs);
    const sums = running.of(inputs);
    expect(Math.max(...expected.map((sum, unit) => Math.abs(sum - sums[unit]!)))).toBeLessThan(1e-9);
  }
});
