/** The colours that the pictures share. */

export const INK = '#17131c';
export const TABLE = '#161a22';
export const PANEL = '#242b38';
export const EDGE = '#3b4558';
export const PAPER = '#f6efdf';
export const MUTED = '#aab4c5';
export const GOLD = '#ffcb47';
export const BLOOD = '#f0484d';
export const STEEL = '#c9d3df';
export const IRON = '#7d8898';
export const WOOD = '#9a6435';
export const BONE = '#efe6cf';
export const SLIME = '#a6e22e';
export const WHITE = '#ffffff';
