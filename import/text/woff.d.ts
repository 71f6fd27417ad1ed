/** The bundler gives a font's bytes. */
declare module '*.woff' {
  const bytes: Uint8Array;
  export default bytes;
}
