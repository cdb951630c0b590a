"""The same conversations through other harnesses: python peers.py NAME URL CONVERSATIONS IN_FLIGHT FOLDER."""

import asyncio
import sys
from functools import partial

from workload import scenario, user_turns


def over_aiohttp(session, url: str):
    async def ask(messages: list[dict[str, str]]) -> str:
        body = {"model": "lockers", "messages": messages}
        async with session.post(f"{url}/chat/completions", json=body) as response:
            return (await response.json())["choices"][0]["message"]["content"]

    return ask


async def last_reply(ask, n: int) -> str:
    messages = []
    for text in user_turns(n):
        messages.append({"role": "user", "content": text})
        messages.append({"role": "assistant", "content": await ask(messages)})
    return messages[-1]["content"]


def bare(url: str, count: int, in_flight: int, _: str) -> None:
    """Stores and scores nothing."""
    import aiohttp

    async def main() -> None:
        waiting = iter(range(count))

        async def work(ask) -> None:
            for n in waiting:
                await last_reply(ask, n)

        async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as session:
            await asyncio.gather(*(work(over_aiohttp(session, url)) for _ in range(in_flight)))

    asyncio.run(main())


async def evaluate(converse, count: int, in_flight: int) -> None:
    """pydantic-evals has no model client, and costs what the client does, so it is measured with three."""
    from pydantic_evals import Case, Dataset
    from pydantic_evals.evaluators import EqualsExpected

    async def answer(n: int) -> str:
        return (await converse(n)).rpartition("ANSWER: ")[2]

    cases = [Case(name=str(n), inputs=n, expected_output=scenario(n)["answer"]) for n in range(count)]
    dataset = Dataset(name="lockers", cases=cases, evaluators=[EqualsExpected()])
    await dataset.evaluate(answer, max_concurrency=in_flight, progress=False)


def evals_with_agent(url: str, count: int, in_flight: int, _: str) -> None:
    from pydantic_ai import Agent
    from pydantic_ai.models.openai import OpenAIChatModel
    from pydantic_ai.providers.openai import OpenAIProvider

    agent = Agent(OpenAIChatModel("lockers", provider=OpenAIProvider(base_url=url, api_key="none")))

    async def converse(n: int) -> str:
        history = None
        for text in user_turns(n):
            result = await agent.run(text, message_history=history)
            history = result.all_messages()
        return result.output

    asyncio.run(evaluate(converse, count, in_flight))


def evals_with_sdk(url: str, count: int, in_flight: int, _: str) -> None:
    from openai import AsyncOpenAI

    client = AsyncOpenAI(base_url=url, api_key="none")

    async def ask(messages: list[dict[str, str]]) -> str:
        completion = await client.chat.completions.create(model="lockers", messages=messages)
        return completion.choices[0].message.content

    asyncio.run(evaluate(partial(last_reply, ask), count, in_flight))


def evals_with_aiohttp(url: str, count: int, in_flight: int, _: str) -> None:
    import aiohttp

    async def main() -> None:
        async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as session:
            await evaluate(partial(last_reply, over_aiohttp(session, url)), count, in_flight)

    asyncio.run(main())


def with_inspect(url: str, count: int, in_flight: int, folder: str) -> None:
    import inspect_ai
    from inspect_ai.dataset import Sample
    from inspect_ai.model import ChatMessageUser, get_model
    from inspect_ai.scorer import includes
    from inspect_ai.solver import solver

    @solver
    def converse():
        async def solve(state, generate):
            state = await generate(state)
            for text in user_turns(state.metadata["n"])[1:]:
                state.messages.append(ChatMessageUser(content=text))
                state = await generate(state)
            return state

        return solve

    samples = [
        Sample(user_turns(n)[0], target=scenario(n)["answer"], metadata={"n": n}) for n in range(count)
    ]
    inspect_ai.eval(
        inspect_ai.Task(samples, solver=converse(), scorer=includes()),
        model=get_model("openai-api/local/lockers", base_url=url, api_key="none"),
        max_connections=in_flight,
        log_dir=folder,
        display="none",
    )


PEERS = {
    "bare": bare,
    "pydantic-evals+aiohttp": evals_with_aiohttp,
    "pydantic-evals+openai": evals_with_sdk,
    "pydantic-evals+pydantic-ai": evals_with_agent,
    "inspect-ai": with_inspect,
}

if __name__ == "__main__":
    name, url, count, in_flight, folder = sys.argv[1:]
    PEERS[name](url, int(count), int(in_flight), folder)
