import { FrontPageLink, Message } from "../shell/Page";
import type { TeachProps } from "../shell/teach";
import { CoursesPage } from "./lessons/CoursesPage";
import { LessonPage } from "./lessons/LessonPage";
import { ReplayPage } from "./replays/ReplayPage";
import { ReplaysPage } from "./replays/ReplaysPage";
import "./lessons/lessons.css";
import "./replays/replays.css";

/** /learn[/GAME[/LESSON]] and /replay[/TABLE[/STEP]#TOKEN] */
export default function Teach({ parts, hash }: TeachProps) {
  const [page, subject, detail, extra] = parts;
  if (extra !== undefined)
    return (
      <Message title="There is no such page">
        <FrontPageLink />
      </Message>
    );
  if (page === "replay")
    return subject ? <ReplayPage key={subject} id={subject} token={hash} step={detail} /> : <ReplaysPage />;
  if (subject && detail) return <LessonPage key={`${subject}/${detail}`} game={subject} id={detail} />;
  return <CoursesPage game={subject} />;
}
