import { type GameBoard, type Scene, useTable } from "@kit";
import { useMemo } from "preact/hooks";
import { type Api, call } from "../../api/client";
import { useFetched } from "../../api/fetched";
import { loadBoard } from "../../games";
import { Icon } from "../../kit/Icon";
import { Loading, Message, useTitle } from "../../shell/Page";
import type { TableSource } from "../../table/source";
import { TableScreen } from "../../table/TableScreen";
import { Glyph } from "../Glyph";
import { Coach } from "./Coach";
import { useCourses } from "./courses";
import type { Move } from "./progress";
import { lessonPath, type Place, resume, type Session, useSession } from "./session";

interface LessonProps {
  course: Api["Course"];
  id: string;
  lesson: Api["Lesson"];
  board: GameBoard | null;
  first: Place;
}

function Tools({ session }: { session: Session }) {
  const { notify } = useTable();
  const tools = [
    { label: "Back", icon: <Icon name="undo" />, go: session.back },
    { label: "Restart", icon: <Glyph name="first" />, go: session.restart },
  ];
  return tools.map(({ label, icon, go }) => (
    <button
      key={label}
      type="button"
      class="icon-button tool"
      aria-label={label}
      disabled={session.moment.step === 0}
      onClick={() => go().then(notify)}
    >
      {icon}
      <span>{label}</span>
    </button>
  ));
}

function Lesson({ course, id, lesson, board, first }: LessonProps) {
  const session = useSession(course.game, id, lesson, first);
  const { moment, glimpse } = session;
  const place = course.lessons.findIndex((one) => one.id === id);
  useTitle(`${lesson.title} · ${course.title}`);

  const scene: Scene = useMemo(
    () => ({
      seat: lesson.seat,
      seats: lesson.seat_names.map((role) => ({ role, name: null, bot: null })),
      components: lesson.components,
      aids: moment.aids,
      view: (glimpse ?? moment).view,
      toAct: (glimpse ?? moment).waiting,
      events: glimpse ? moment.events.slice(0, glimpse.event_count) : moment.events,
      decision: glimpse ? null : moment.decision,
      result: glimpse ? null : moment.result,
    }),
    [lesson, moment, glimpse],
  );
  const source: TableSource = {
    game: course.game,
    title: lesson.title,
    board,
    rulebook: lesson.rulebook,
    scene,
    jumps: session.jumps,
    act: (text) => session.play({ kind: "action", text }),
    why: (text) => session.why({ kind: "action", text }),
    say: (text, claims) => session.play({ kind: "talk", text, claims: claims as Move["claims"] }),
    read: session.read,
  };
  return (
    <TableScreen
      source={source}
      subtitle={`Lesson ${place + 1} of ${course.lessons.length}`}
      tools={<Tools session={session} />}
      banners={<Coach session={session} lesson={lesson} game={course.game} next={course.lessons[place + 1]} />}
    />
  );
}

export function LessonPage({ game, id }: { game: string; id: string }) {
  const courses = useCourses();
  const course = courses.value?.courses.find((one) => one.game === game);
  const { value, error } = useFetched(
    () => Promise.all([call<Api["Lesson"]>("GET", lessonPath(game, id)), loadBoard(game), resume(game, id)]),
    [],
  );
  if (courses.value && !course?.lessons.some((lesson) => lesson.id === id))
    return (
      <Message title="There is no such lesson">
        <a class="button" href="/learn">
          All lessons
        </a>
      </Message>
    );
  if (!value || !course) return <Loading problem={courses.value ? error?.message : courses.error?.message} />;
  const [lesson, board, first] = value;
  return <Lesson course={course} id={id} lesson={lesson} board={board} first={first} />;
}
