"""Carry out a study's runs one after another, under one budget."""

from collections.abc import Sequence

from swaycheck.engine.progress import Progress
from swaycheck.engine.runner import Finished, execute
from swaycheck.engine.session import Session
from swaycheck.study.jobs import Job


async def run_jobs(jobs: Sequence[Job], progress: Progress) -> list[Finished]:
    finished = []
    async with Session(progress=progress) as session:
        for job in jobs:
            session.limits = job.options.limits()  # each model may have its own rates; spending adds up
            finished.append(await execute(job.spec, job.options.settings(), job.folder, session))
    return finished
