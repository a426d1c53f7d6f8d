import { expect, test } from 'vitest';
import { addressesOf, lanAddresses } from './addresses.ts';

const adapter = (address, mac = '3c:22:fb:01:02:03') => [
  { address, mac, family: 'IPv4', internal: false },
];

test.each([
  ['VMware Network Adapter VMnet8', '192.168.80.1', '00:50:56:c0:00:08'],
  ['以太网 2', '192.168.56.1', '0a:00:27:00:00:0c'],
  ['vEthernet (WSL)', '172.20.0.1', undefined],
  ['Tailscale', '100.101.1.2', undefined],
  ['OpenVPN Data Channel Offload', '10.8.0.2', undefined],
  ['office', '10.9.0.2', '00:00:00:00:00:00'],
  ['bridge100', '192.168.64.1', undefined],
  ['Ethernet', '169.254.3.4', undefined],
  ['eth1', '203.0.113.5', undefined],
])('the Wi-Fi comes before %s', (name, address, mac) => {
  const adapters = { [name]: adapter(address, mac), WLAN: adapter('10.0.0.7') };
  expect(lanAddresses(adapters)).toEqual(['10.0.0.7', address]);
});

test("the host's choice replaces the guess", () => {
  expect(addressesOf({ address: '0.0.0.0', port: 80 }, 'http://club.test')).toEqual({
    local: 'http://localhost:80',
    lan: ['http://club.test'],
  });
});
