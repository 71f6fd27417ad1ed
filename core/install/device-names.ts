/** Windows keeps these names for devices, whatever blanks and suffixes follow. */
export const DEVICE_NAME = /^(con|conin\$|conout\$|prn|aux|nul|(?:com|lpt)[\d¹²³]) *(?=$|\.)/i;

export function isDeviceName(name: string): boolean {
  return DEVICE_NAME.test(name);
}
