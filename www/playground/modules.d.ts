// A module that scripts/bundle.mjs makes.

declare module "#courses" {
  /** By game, the JSON files in lessons/. */
  const courses: Record<string, import("./lessons/course.ts").Step[]>;
  export default courses;
}

declare module "#solutions" {
  /** By name, the files in examples/solutions/. */
  const solutions: Record<string, string>;
  export default solutions;
}
