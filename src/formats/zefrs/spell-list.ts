import type { Dialect } from "../lists/wording.ts";

export const zefrsLists: Dialect = {
  fields: {
    talent: { titles: ["magical talent", "school", "skill", "discipline"] },
    needs: { titles: ["requirements", "requires", "ingredients"] },
  },
};
