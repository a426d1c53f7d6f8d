import { type AddressInfo, isIPv6 } from 'node:net';
import { type NetworkInterfaceInfo, networkInterfaces } from 'node:os';

/** Adapters of containers, virtual machines and VPNs, as Linux and macOS name them. */
const VIRTUAL_DEVICE =
  /^(docker|br-|veth|virbr|vmnet|vmenet|vnic|bridge\d|lx[cd]|cni|podman|u?tun|tap|wg|zt|feth|ppp|ipsec)/i;
/** The same on Windows, where a name is the product's. */
const VIRTUAL_PRODUCT =
  /vmware|v(irtual)?box|tailscale|zerotier|wireguard|hamachi|radmin|nordlynx|vpn|wsl|clash/i;
/** Windows may call these just "Ethernet 2": VMware, VirtualBox, Hyper-V, Parallels, TAP, a tunnel. */
const VIRTUAL_MAC = /^(00:50:56|0[8a]:00:27|00:15:5d|00:1c:42|00:ff|00:00:00:00:00:00)/i;
const PRIVATE = /^(10|192\.168|172\.(1[6-9]|2\d|3[01]))\./;
/** Link-local addresses, and the ranges that Tailscale and proxy tunnels use. */
const UNREACHABLE = /^(169\.254|198\.1[89]|100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7]))\./;

type Adapters = NodeJS.Dict<NetworkInterfaceInfo[]>;

export function isLoopback(address: string): boolean {
  return /^(::1$|(::ffff:)?127\.)/.test(address);
}

function urlOf(address: string, port: number): string {
  return `http://${isIPv6(address) ? `[${address}]` : address}:${port}`;
}

/** Lowest for a private address on a physical adapter, which a phone on the same Wi-Fi reaches. */
function rankOf(name: string, { address, mac }: NetworkInterfaceInfo): number {
  if (UNREACHABLE.test(address)) return 4;
  const isVirtual =
    VIRTUAL_DEVICE.test(name) || VIRTUAL_PRODUCT.test(name) || VIRTUAL_MAC.test(mac);
  return (isVirtual ? 2 : 0) + (PRIVATE.test(address) ? 0 : 1);
}

/** A machine's IPv4 addresses, the likeliest to be reached from a phone first. */
export function lanAddresses(adapters: Adapters): string[] {
  return Object.entries(adapters)
    .flatMap(([name, infos = []]) => infos.map((info) => ({ ...info, rank: rankOf(name, info) })))
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .sort((a, b) => a.rank - b.rank)
    .map(({ address }) => address);
}

/** Where a server is reached from its own machine, and from others. The host may choose the latter. */
export function addressesOf(
  { address, port }: AddressInfo,
  publicUrl: string,
): { local: string; lan: string[] } {
  const isEverywhere = address === '0.0.0.0' || address === '::';
  const local = urlOf(isEverywhere ? 'localhost' : address, port);
  if (publicUrl !== '') return { local, lan: [publicUrl] };
  const addresses = isEverywhere ? lanAddresses(networkInterfaces()) : [address];
  return {
    local,
    lan: addresses.filter((each) => !isLoopback(each)).map((each) => urlOf(each, port)),
  };
}
