/** Verifies that Discord signed a request, and did so recently. */
import { createPublicKey, verify } from 'node:crypto';

const MAX_SKEW_SECONDS = 300;

export type Verifier = (body: Buffer, signature: unknown, timestamp: unknown, now: Date) => boolean;

export function verifierFor(publicKey: string): Verifier {
  const x = Buffer.from(publicKey, 'hex').toString('base64url');
  const key = createPublicKey({ format: 'jwk', key: { kty: 'OKP', crv: 'Ed25519', x } });

  return (body, signature, timestamp, now) => {
    // `Buffer.from` would silently ignore trailing characters that are not hex.
    if (typeof signature !== 'string' || !/^[0-9a-f]{128}$/i.test(signature)) return false;
    if (typeof timestamp !== 'string' || !/^\d{1,12}$/.test(timestamp)) return false;
    if (Math.abs(now.getTime() / 1000 - Number(timestamp)) > MAX_SKEW_SECONDS) return false;
    return verify(null, Buffer.concat([Buffer.from(timestamp), body]), key, Buffer.from(signature, 'hex'));
  };
}
