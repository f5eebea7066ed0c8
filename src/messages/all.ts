// In a module of its own, so that a bundle that only makes messages can leave their words out.
import { assignmentMessages } from "./catalogue/assignments.ts";
import { callTreeMessages } from "./catalogue/call-tree.ts";
import { checkMessages } from "./catalogue/checks.ts";
import { classMessages } from "./catalogue/class.ts";
import { embedMessages } from "./catalogue/embed.ts";
import { generatingMessages } from "./catalogue/generating.ts";
import { goalMessages } from "./catalogue/goals.ts";
import { helpMessages } from "./catalogue/help.ts";
import { markingMessages } from "./catalogue/marking.ts";
import { mazeMessages } from "./catalogue/maze.ts";
import { pythonMessages } from "./catalogue/python.ts";
import { pythonEngineMessages } from "./catalogue/python-engine.ts";
import { runMessages } from "./catalogue/run.ts";
import { sketchesMessages } from "./catalogue/sketches.ts";
import { turtleMessages } from "./catalogue/turtle.ts";
import { warningMessages } from "./catalogue/warnings.ts";
import { interfaceMessages } from "./interface.ts";

export const catalogue = {
  ...turtleMessages,
  ...mazeMessages,
  ...runMessages,
  ...pythonEngineMessages,
  ...warningMessages,
  ...pythonMessages,
  ...checkMessages,
  ...generatingMessages,
  ...goalMessages,
  ...callTreeMessages,
  ...assignmentMessages,
  ...classMessages,
  ...markingMessages,
  ...embedMessages,
  ...sketchesMessages,
  ...helpMessages,
  ...interfaceMessages,
};
