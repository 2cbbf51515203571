// Many boards at once, and boards that come and go.

import assert from "node:assert/strict";
import { boardOn } from "./support/board.mjs";
import { browserTest, eventually } from "./support/harness.mjs";

browserTest(
  "of ten boards made at once, with the script twice, only the bad one fails",
  async ({ page, embed }) => {
    await page.addInitScript(() => {
      const { instantiate } = WebAssembly;
      window.instances = 0;
      WebAssembly.instantiate = (...all) => {
        instances++;
        return instantiate(...all);
      };
    });
    await embed(`<script src="hill-and-stones.js?again"></script>`);
    const outcomes = await page.evaluate(async () => {
      const boards = Array.from({ length: 10 }, (_, index) =>
        Object.assign(document.createElement("hill-game"), {
          position: index === 4 ? "3 3*" : `1* ${index + 3}`,
          bob: "human",
        }),
      );
      document.body.append(...boards);
      const play = (board, index) => board.play({ from: index + 3, to: index + 2 });
      const results = await Promise.allSettled(boards.map(play));
      return boards.map((board, index) => results[index].reason?.code ?? board.currentPosition);
    });
    const expected = outcomes.map((_, index) => `1* ${index + 2} Bob`).with(4, "move.no-game");
    assert.deepEqual(outcomes, expected);
    assert.equal(outcomes.length, 10);
    assert.match(await page.getByRole("alert").innerText(), /Two people are on cell 3/);

    await boardOn(page, "hill-game").click({ from: 1, to: 0 });
    const turns = await page.locator(".turn").allInnerTexts();
    assert.deepEqual(turns, ["Bob wins!", ...Array(8).fill("Bob’s turn")]);
    assert.equal(await page.evaluate(() => instances), 1);
  },
);

/** Counts timers, listeners outside the boards, and wasm objects, which register while they live. */
function keepAccounts() {
  const [timers, objects] = [new Set(), new Set()];
  let listeners = 0;
  const spy = (owner, name, note) => {
    const real = owner[name];
    owner[name] = function (...all) {
      const result = real.apply(this, all);
      note(result, all, this);
      return result;
    };
  };
  for (const name of ["setTimeout", "setInterval", "requestAnimationFrame"]) {
    const real = window[name];
    window[name] = (then, pause) => {
      const timer = real(() => {
        if (name !== "setInterval") timers.delete(name + timer);
        then();
      }, pause);
      timers.add(name + timer);
      return timer;
    };
  }
  spy(window, "clearTimeout", (_, [timer]) => timers.delete(`setTimeout${timer}`));
  spy(window, "cancelAnimationFrame", (_, [frame]) =>
    timers.delete(`requestAnimationFrame${frame}`),
  );
  spy(FinalizationRegistry.prototype, "register", (_, [object]) => objects.add(object));
  spy(FinalizationRegistry.prototype, "unregister", (_, [object]) => objects.delete(object));
  spy(EventTarget.prototype, "addEventListener", (_, __, target = window) => {
    if (!(target instanceof Node) || document.contains(target)) listeners++;
  });
  window.accounts = () => ({ timers: timers.size, objects: objects.size, listeners });
}

browserTest("a removed board leaves nothing behind, and resumes", async ({ page, embed }) => {
  await embed("");
  await page.evaluate(keepAccounts);
  const accounts = await page.evaluate(async () => {
    const main = document.querySelector("main");
    main.innerHTML = `<stone-game delay="60000"></stone-game>`;
    window.board = main.firstChild;
    await board.play({ from: 1, to: 3 });
    const mounted = accounts();
    board.remove();
    await Promise.resolve();
    const removed = accounts();
    const record = board.record();
    await Promise.resolve();
    return { mounted, removed, record, asked: accounts() };
  });
  assert.ok(accounts.mounted.timers > 0 && accounts.mounted.objects > 0);
  const nothing = { timers: 0, objects: 0, listeners: 0 };
  assert.deepEqual([accounts.removed, accounts.asked], [nothing, nothing]);
  assert.match(accounts.record, /moves=1/);

  await page.evaluate(() => document.body.append(Object.assign(board, { delay: 0 })));
  const stones = boardOn(page, "stone-game");
  await eventually(() => stones.position(), /^\.WW.B..$/);
  assert.match(await stones.finish(), /wins!/);
});

browserTest("a board that the page lets go of is collected", async ({ page, embed }) => {
  await embed("");
  await page.evaluate(async () => {
    const main = document.querySelector("main");
    main.innerHTML = `<hill-game alice="solver"></hill-game><p hidden><hill-game></hill-game></p>`;
    const boards = [...main.querySelectorAll("hill-game")];
    await Promise.all(boards.map((board) => board.ready));
    window.gone = boards.map((board) => new WeakRef(board));
    main.replaceChildren();
  });
  await eventually(async () => {
    await page.requestGC();
    return page.evaluate(() => gone.filter((board) => board.deref()).length);
  }, 0);
});

browserTest("put back, a board shows all that it showed", async ({ page, embed }) => {
  await embed(`<hill-game position="1 2* 5" task="find-win"></hill-game>
    <stone-game moves="2>3 6>5"></stone-game>`);
  const [exercise, line] = [boardOn(page, "hill-game"), boardOn(page, "stone-game")];
  await page.evaluate(() => {
    window.answers = 0;
    addEventListener("game-answer", () => answers++);
  });
  await exercise.click({ from: 5, to: 3 });
  await line.button("Why?").click();
  await line.button("Hint").click();
  const texts = () => Promise.all([exercise.text(".card"), line.text(".card")]);
  const before = await texts();
  assert.match(before[0], /Yes! 5 → 3 wins/);
  await page.evaluate(async () => {
    const main = document.querySelector("main");
    main.remove();
    await new Promise((resolve) => setTimeout(resolve));
    document.body.append(main);
  });
  await eventually(texts, before);
  assert.equal(await page.evaluate(() => answers), 1);
  await line.button("Redo").click();
  assert.equal(await line.position(), "W.W..BB Bob");
});

browserTest("properties set before the script arrives are kept", async ({ page, host }) => {
  const early = `<script>document.querySelector("hill-game").position = "2 4*"</script>`;
  const html = `<hill-game></hill-game>${early}<script src="hill-and-stones.js"></script>`;
  await page.goto(host("/late.html", html));
  await eventually(() => boardOn(page, "hill-game").position(), "2 4*");
});
