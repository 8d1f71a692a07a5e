/** The parameters of board pictures, and the links to them that need no token. */
import { type Static, Type } from 'typebox';
import { strictObject, stringEnum } from '../domain/engine/schema.js';
import { LIMITS } from './common.js';
import { VersionQuery } from './requests.js';

export const PictureQuery = strictObject({
  ...VersionQuery.properties,
  part: Type.Optional(
    stringEnum(['all', 'map'], {
      description: '`map` leaves out the heading, panels and legend, for a client that pans and zooms. Default: `all`.',
    }),
  ),
  preview: Type.Optional(
    Type.String({
      minLength: 1,
      maxLength: LIMITS.commandText,
      description:
        "One legal command or goal of the caller's seat, to draw on the board. Nothing is played, rolled or revealed. " +
        'If `version` is given too, it must be the current one.',
    }),
  ),
});
export type PictureQuery = Static<typeof PictureQuery>;

export const BOARD_LINK_DAYS = 7;

export const BoardLinks = strictObject(
  {
    png: Type.String({ format: 'uri', description: 'The address of the picture as PNG.' }),
    svg: Type.String({ format: 'uri', description: 'The address of the picture as SVG.' }),
    expiresAt: Type.String({ format: 'date-time', description: 'When both addresses stop working.' }),
  },
  { title: 'BoardLinks', description: "Addresses of the spectator's picture at one version, which need no token." },
);
export type BoardLinks = Static<typeof BoardLinks>;
