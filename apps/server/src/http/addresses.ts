import { type AddressInfo, isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';

/** Interfaces of containers and virtual machines, which a phone cannot reach. */
const VIRTUAL = /^(docker|br-|veth|virbr|vmnet|vboxnet|vEthernet|utun|tun)/;

export function isLoopback(address: string): boolean {
  return /^(::1$|(::ffff:)?127\.)/.test(address);
}

function urlOf(address: string, port: number): string {
  return `http://${isIPv6(address) ? `[${address}]` : address}:${port}`;
}

/** Where a server is reached from its own machine, and from others, the likeliest first. */
export function addressesOf({ address, port }: AddressInfo): { local: string; lan: string[] } {
  if (address !== '0.0.0.0' && address !== '::') {
    return { local: urlOf(address, port), lan: isLoopback(address) ? [] : [urlOf(address, port)] };
  }
  const lan = Object.entries(networkInterfaces())
    .sort(([a], [b]) => Number(VIRTUAL.test(a)) - Number(VIRTUAL.test(b)))
    .flatMap(([, infos]) => infos ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal);
  return { local: urlOf('localhost', port), lan: lan.map((info) => urlOf(info.address, port)) };
}
