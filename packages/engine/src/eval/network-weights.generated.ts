export const NETWORK_BASE64: string = '';
