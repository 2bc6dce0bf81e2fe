import { classes } from "@kit";
import type { Api } from "../../api/client";
import { useTask } from "../../api/fetched";
import { coverOf } from "../../games";
import { Loading, Message, Page, Problem } from "../../shell/Page";
import { Glyph } from "../Glyph";
import { lessonAddress, RealGame, useCourses } from "./courses";
import { progressOf } from "./progress";

function Course({ course: { game, title, lessons } }: { course: Api["Course"] }) {
  const cover = coverOf(game);
  const { run, busy, problem } = useTask();
  const next = lessons.find((lesson) => !progressOf(game, lesson.id).done);
  const begun = next && (next !== lessons[0] || progressOf(game, next.id).moves.length > 0);
  return (
    <article class={classes("game-card course", cover?.theme)} data-game={game}>
      <div class="art" aria-hidden="true">
        {cover && <cover.Art />}
      </div>
      <div class="game-card-body">
        <h2>{title}</h2>
        <div class="buttons">
          {next && (
            <a class="button primary" href={lessonAddress(game, next.id)}>
              {begun ? "Carry on" : "Start learning"}
            </a>
          )}
          <RealGame game={game} primary={!next} run={run} busy={busy} />
        </div>
        <Problem text={problem} />
        <ol>
          {lessons.map((lesson, place) => {
            const { done, moves } = progressOf(game, lesson.id);
            const state = moves.length ? "Begun" : done ? "Done" : `${lesson.minutes} min`;
            return (
              <li key={lesson.id}>
                <a class={classes("course-lesson", done && "done")} href={lessonAddress(game, lesson.id)}>
                  <span class="course-number">{done ? <Glyph name="tick" /> : place + 1}</span>
                  <strong>{lesson.title}</strong>
                  <span class="dim course-state">{state}</span>
                  <span class="dim course-summary">{lesson.summary}</span>
                </a>
              </li>
            );
          })}
        </ol>
      </div>
    </article>
  );
}

export function CoursesPage({ game }: { game?: string }) {
  const { value, error } = useCourses();
  if (!value) return <Loading problem={error?.message} />;
  const courses = value.courses.filter((course) => game === undefined || course.game === game);
  if (courses.length === 0)
    return (
      <Message title="There are no lessons for that game">
        <a class="button" href="/learn">
          All lessons
        </a>
      </Message>
    );
  const nav = game === undefined ? <a href="/replay">Replays</a> : <a href={`/rules/${game}`}>Rules</a>;
  return (
    <Page title="Learn to play" game={game} class={classes("front courses", game && "one")} nav={nav}>
      <div class="front-title">
        <h1>Learn by playing.</h1>
        <p class="dim">Short lessons on the real board. There is nothing to read first.</p>
      </div>
      <div class="game-cards">
        {courses.map((course) => (
          <Course key={course.game} course={course} />
        ))}
      </div>
    </Page>
  );
}
