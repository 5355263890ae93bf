import gc
import threading
import time
import weakref

import numpy as np
import pytest

from wordlab.messages import WordlabError
from wordlab.runtime.jobs import Job, Status
from wordlab.runtime.threads import map_in_threads


def eventually(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.001)


@pytest.fixture
def counting():
    def count(job):
        job.partial = 0
        while not job.stopping:
            job.checkpoint(lambda: [job.partial])
            job.partial += 1
            time.sleep(0.001)
        return job.partial

    job = Job().start(count)
    eventually(lambda: job.partial)
    yield job
    job.cancel()
    job.wait()


def snapshot_of(job):
    before = job.snapshot
    job.request_snapshot()
    eventually(lambda: job.snapshot is not before)
    return job.snapshot


def test_a_paused_job_stands_still_but_gives_snapshots(counting):
    counting.pause()
    paused_at = snapshot_of(counting)
    assert counting.status is Status.PAUSED and snapshot_of(counting) == paused_at
    counting.resume()
    eventually(lambda: counting.partial > paused_at[0])


def test_stopping_keeps_the_result_even_from_a_pause(counting):
    counting.pause()
    counting.stop()
    assert counting.wait(30) and counting.status is Status.DONE and counting.result > 0


def test_cancelling_keeps_nothing(counting):
    counting.pause()
    counting.cancel()
    assert counting.wait(30) and counting.status is Status.CANCELLED and counting.result is None


def test_a_failure_is_kept_for_the_owner():
    def fail(job):
        raise WordlabError(threading.current_thread().name)

    job = Job().start(fail)
    assert job.wait(30) and job.status is Status.FAILED and str(job.error) == "wordlab-job"


def test_speed_and_time_left_leave_out_the_preparation(monkeypatch):
    clock = iter([0.0, 10.0, 12.0])
    monkeypatch.setattr("wordlab.runtime.jobs.time.perf_counter", lambda: next(clock))
    job = Job()
    job.report("Epoch 1", 0.0)
    job.report("Epoch 1", 0.25, words=1000)
    assert (job.progress.words_per_second, job.progress.seconds_left) == (500, 6)


@pytest.mark.parametrize("kind", [SystemExit, KeyboardInterrupt, GeneratorExit, BaseException])
def test_a_job_ends_whatever_it_raises(kind):
    def fail(job):
        raise kind

    job = Job().start(fail)
    assert job.wait(30) and job.status is Status.FAILED and type(job.error) is kind


@pytest.mark.parametrize("kind", [WordlabError, ValueError, MemoryError])
def test_a_failed_job_frees_its_arrays_without_the_collector(kind):
    arrays = []

    def work_on(corpus):
        def step(_):
            weights = corpus + 1
            arrays.extend(map(weakref.ref, (corpus, weights)))
            raise OSError

        def work(job):
            try:
                map_in_threads(step, [1, 2])
            except OSError as error:
                raise kind from error

        return work

    gc.disable()
    try:
        job = Job().start(work_on(np.zeros(9)))
        assert job.wait(30) and arrays and all(array() is None for array in arrays)
    finally:
        gc.enable()
    assert "in step" in job.error.__notes__[0]
