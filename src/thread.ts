// What a worker thread runs.
import { strategies } from "../strategies/index.js";
import { ANALYSIS_HANDLERS } from "./commands/analyze/judging/task.js";
import { openLesson } from "./learning/lessons/lesson.js";
import { serveTasks } from "./runner/workers/serve.js";

serveTasks({ strategies, handlers: ANALYSIS_HANDLERS, openLesson });
