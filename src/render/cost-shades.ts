import { mix, type Palette } from './palette.js';

export const SHADES = 16;

/** From 0, for no shade. Costs to 9 have one each, and dearer ones share theirs. The scale is fixed, so an edit recolours no other cell. */
export const shadeOf = (cost: number): number =>
  cost <= 9 ? Math.max(0, cost - 1) : 9 + ((31 - Math.clz32(cost) - 3) >> 1);

/** How much of the terrain's colour a shade mixes in. More would cost the walls their contrast. */
export const SHADE_SHARES = Float64Array.from({ length: SHADES }, (_, shade) =>
  shade <= 8 ? shade * 0.055 : 0.46 + (shade - 8) * 0.02,
);

export const shaded = (colour: string, shade: number, palette: Palette): string =>
  shade === 0 || palette.monochrome ? colour : mix(colour, palette.terrain, SHADE_SHARES[shade]);
