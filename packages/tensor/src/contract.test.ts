import { expect, test } from 'vitest';
import { contract } from './contract.ts';
import { refusal } from './planted.fixture.ts';

const tensor = { size: 2, data: [1, 2, 3, 4, 5, 6, 7, 8] };

test('contracts the last modes', () => {
  expect([...contract(tensor, [1, 10], { modes: 1 })]).toEqual([21, 43, 65, 87]);
  expect([...contract(tensor, [1, 10])]).toEqual([451, 935]);
  expect([...contract(tensor, [1, 10], { modes: 3 })]).toEqual([9801]);
});

test('refuses a vector of another length', () => {
  expect(() => contract(tensor, [1, 2, 3])).toThrow(refusal('SHAPE_MISMATCH', 'vector has 3'));
});
