"""The loss log of a training run, and divergence detection."""

import math
from dataclasses import replace

from wordlab.messages import tr
from wordlab.models.base import LossPoint, TrainingLog
from wordlab.runtime.jobs import Job

_DIVERGED = 2.0  # times the loss of an untrained model


class Monitor:
    """Keeps the run's `log`, and publishes it with the progress. A resumed run continues its old curve."""

    def __init__(
        self, job: Job, epochs: int, lr: float, untrained_loss: float, earlier: TrainingLog | None
    ) -> None:
        self._job, self._epochs, self._lr, self._limit = job, epochs, lr, _DIVERGED * untrained_loss
        earlier = earlier or TrainingLog()
        self._tokens_before = earlier.losses[-1].tokens if earlier.losses else 0
        self._began = job.seconds - earlier.seconds
        # log.completed is where this run starts: in an unfinished plan, or at the start of a new one.
        self.log = TrainingLog(earlier.corpus, earlier.seconds, earlier.completed % 1.0, earlier.losses)

    def advance(self, completed: float, tokens: int) -> None:
        """Report progress: the share of the plan that is done, and the tokens that this run has read."""
        epoch = min(int(completed * self._epochs) + 1, self._epochs)
        self._job.report(tr("Epoch {epoch} of {epochs}", epoch=epoch, epochs=self._epochs), completed, tokens)
        self.log = replace(self.log, completed=completed, seconds=self._job.seconds - self._began)

    def add_point(self, tokens: int, train: float | None, held_out: float | None = None) -> None:
        """Add a point to the curve. If `log.diverged` is then set, return the last good weights."""
        if train is not None and not train < self._limit:
            note = tr(
                "The loss rose instead of falling, so training stopped and kept the last good weights. "
                "Try a learning rate (--lr) of {lower:g} or less.",
                lower=min(self._lr / 5, 0.02),
            )
            self.log = replace(self.log, diverged=True, notes=(note,))
        finite = [loss if loss is not None and math.isfinite(loss) else None for loss in (train, held_out)]
        point = LossPoint(self._tokens_before + tokens, self._job.seconds - self._began, *finite)
        self._job.partial = self.log = replace(self.log, losses=(*self.log.losses, point))
