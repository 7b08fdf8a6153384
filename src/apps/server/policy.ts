/** The app's Content-Security-Policy. The page carries it too, for static hosts that send no such header. */
export const CONTENT_POLICY = [
  "default-src 'none'",
  ...["script", "style", "img", "font", "manifest", "worker"].map((kind) => `${kind}-src 'self'`),
  // Solo play posts its results from the page.
  "connect-src 'self' https://discord.com/api/v10/webhooks/",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");
