// /learn is the course's contents, /learn/start the guided round, and /learn/LESSON one lesson.
import { $ } from "../ui/dom.js";
import { location } from "../ui/host.js";
import { showContents } from "./contents.js";
import { guidedRound, lessonOfCourse } from "./kinds.js";
import { Lesson } from "./lesson.js";

const id = location.pathname.split("/")[2];

if (id) new Lesson($("main"), id === "start" ? guidedRound : lessonOfCourse(id)).start();
else showContents($("main"));
