/** The bundler gives a template's text. */
declare module '*.asc' {
  const text: string;
  export default text;
}
