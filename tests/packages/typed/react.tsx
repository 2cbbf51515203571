import "hill-and-stones/react";

export const page = (
  <form>
    <hill-game position="1 3* 5" delay={0} folded className="wide" lang="zh" />
    <nim-game
      name="q1"
      task="find-win"
      ref={(board) => void board?.line[0].pile}
      ongame-answer={({ detail }) => detail.count satisfies number}
    />
    {/* @ts-expect-error */}
    <stone-game hints="allways" />
    {/* @ts-expect-error */}
    <coin-game positon="1 5" />
  </form>
);
