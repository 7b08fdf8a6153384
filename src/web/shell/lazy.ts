import { type ComponentType, lazy } from "react";

/** A component that is fetched when it is first shown. `React.lazy` knows only default exports. */
export const lazily = <Props>(load: () => Promise<ComponentType<Props>>) =>
  lazy(async () => ({ default: await load() }));
