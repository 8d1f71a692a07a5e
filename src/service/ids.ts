/** Unguessable ids. */
import { randomInt, randomUUID } from 'node:crypto';
import { sha256 } from '../domain/engine/chance.js';

/** Letters and digits only, so that an id survives chat markup and is selected by a double click. */
const ALPHABET = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';
/** 130 bits. */
const ID_LENGTH = 22;

export function newId(): string {
  return Array.from({ length: ID_LENGTH }, () => ALPHABET.charAt(randomInt(ALPHABET.length))).join('');
}

export function looksLikeId(text: string): boolean {
  return text.length === ID_LENGTH && [...text].every((character) => ALPHABET.includes(character));
}

export const newDeliveryId = (): string => `msg_${randomUUID().replaceAll('-', '')}`;
export const looksLikeDeliveryId = (text: string): boolean => /^msg_[0-9a-f]{32}$/.test(text);

/** A deterministic id. It is as guessable as `text`. */
export const idFrom = (text: string): string => sha256(text).slice(0, ID_LENGTH);
