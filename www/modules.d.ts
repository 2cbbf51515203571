// Modules that scripts/bundle.mjs makes.

declare module "#core-bytes" {
  /** The wasm, gzipped and then in base64. */
  const bytes: string;
  export default bytes;
}

declare module "#start-failure" {
  /** By language tag and cause, what to say when the wasm, which holds all other wording, cannot start. */
  const messages: Record<string, Record<string, string>>;
  export default messages;
}

declare module "*.css" {
  /** Only under www/element. Any other joins its script's own style sheet. */
  const text: string;
  export default text;
}
