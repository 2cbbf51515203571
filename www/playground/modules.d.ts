// A module that scripts/bundle.mjs makes.

declare module "#courses" {
  /** By game, the JSON files in lessons/. */
  const courses: Record<string, import("./lessons/course.ts").Step[]>;
  export default courses;
}
