import { createContext } from "react";

/** The system whose colour is in use. A dialog is drawn outside its page, so CSS alone cannot hand that down. */
export const AccentContext = createContext<string | undefined>(undefined);
