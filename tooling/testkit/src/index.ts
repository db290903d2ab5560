export { largestDifference, randomArray } from './arrays.ts';
export { findChromium, launchChromium } from './chromium.ts';
export { PETS, petsCounts } from './pets.ts';
