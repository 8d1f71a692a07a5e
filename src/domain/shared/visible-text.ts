/** Whether a text draws anything. */

/** Symbols and letters that fonts leave empty: blank Braille, a half-width filler, placeholders and blank hieroglyphs. */
const BLANK_GLYPHS = /[\u2800\u303f\ufffc\u{13441}\u{13442}\u{1d159}]/gu;
/** A combining mark does not count, since it needs another character to be drawn on. */
const VISIBLE = /[^\p{Z}\p{M}\p{Cc}\p{Cf}\p{Cs}\p{Default_Ignorable_Code_Point}\p{Noncharacter_Code_Point}]/u;

export const hasVisibleCharacter = (text: string): boolean => VISIBLE.test(text.replace(BLANK_GLYPHS, ''));
