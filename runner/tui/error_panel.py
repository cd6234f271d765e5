"""Under `play --watch`, shows what is wrong with the author's latest edit."""

from textual.content import Content

from runner.tui.canvas import Canvas
from runner.tui.styling import BAD, styled, wrap


class ErrorPanel(Canvas):
    problem = ""

    def show(self, problem: str) -> None:
        self.problem, self.display = problem, bool(problem)
        self.on_resize()

    def on_resize(self) -> None:
        width, height = self.screen.size
        self.styles.height = min(len(self.draw(width, height)) + 1, max(height // 2, 3))
        self.redraw()

    def draw(self, width: int, height: int) -> list[Content]:
        self.margin = 1
        lines = [line for line in self.problem.split("\n") if line.strip() != "^"]  # a wrapped caret points at nothing
        notice = "Your edit has errors, so the game is playing the last version that had none."
        head = styled(notice, f"bold {BAD}")
        return [part for line in (head, *map(Content, lines)) for part in wrap(line, width - 2)]
