/** The app's addresses. They follow the `#`, so that any static host serves them under any path. */
export const paths = {
  shelf: "/",
  campaign: (id: string) => `/c/${id}`,
  host: "/host",
  join: (token: string) => `/join/${token}`,
  rules: (rule = "") => `/rules/${rule}`,
};

/** Addresses inside the open campaign. Its router puts `paths.campaign` in front. */
export const within = {
  party: "/",
  encounter: "/fight",
  caster: (id: string) => `/caster/${encodeURIComponent(id)}`,
  edit: (id: string) => `${within.caster(id)}/edit`,
  print: (id: string) => `${within.caster(id)}/print`,
  create: (system = "") => `/new/${system}`,
  createFoe: (system: string) => `/new-foe/${system}`,
  log: (caster = "") => `/log/${encodeURIComponent(caster)}`,
  rules: paths.rules,
  houseRules: (system = "") => `/house-rules/${system}`,
  spells: (system = "") => `/spells/${system}`,
  tool: (system: string, calculator: string) => `/tools/${system}/${calculator}`,
  dice: "/dice",
  compare: "/compare",
  workshop: (part = "") => `/workshop/${part}`,
  import: (system = "") => `/import/${system}`,
  export: "/export",
  more: "/more",
  share: "/share",
  discord: "/discord",
  tv: "/tv",
};
