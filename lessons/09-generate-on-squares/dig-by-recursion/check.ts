import { defineCheck, fixedOrderGoals, spanningTreeGoals } from "turtle-maze/check";

export default defineCheck({
  manyRightDrawings: false,
  goals: [...spanningTreeGoals("recursion"), ...fixedOrderGoals("recursion")],
});
