import { hash, randomBytes } from 'node:crypto';

export function hashOf(secret: string): string {
  return hash('sha256', secret, 'base64url');
}

export function randomId(bytes: number): string {
  return randomBytes(bytes).toString('base64url');
}
