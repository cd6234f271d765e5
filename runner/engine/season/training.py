"""The training that opens an episode with a monster."""

from runner.engine.context import Context
from runner.engine.season.state import Training
from runner.text import templates


def play(ctx: Context, frame: Training) -> None:
    if ctx.step.once("introduced"):
        own = f"research.training.{ctx.rules.name}"
        topic = own if templates.narration(own) else "research.training.any"
        ctx.log.narrate(topic, slayer=ctx.gang.slayer.name, watcher=ctx.gang.watcher.name)
    ctx.rules.train(ctx.table, ctx.gang.cast)
    ctx.stack.pop()
