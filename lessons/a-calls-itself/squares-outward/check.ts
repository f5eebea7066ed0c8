import { squaresCheck } from "../squares-inward/check.ts";

export default squaresCheck("outward");
