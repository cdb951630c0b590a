"""The same conversations through other harnesses: python peers.py NAME URL CONVERSATIONS IN_FLIGHT FOLDER."""

import asyncio
import sys

from workload import scenario, user_turns


def bare(url: str, count: int, in_flight: int, _: str) -> None:
    """Stores and scores nothing."""
    import aiohttp

    async def main() -> None:
        waiting = iter(range(count))

        async def work(session: aiohttp.ClientSession) -> None:
            for n in waiting:
                messages = []
                for text in user_turns(n):
                    messages.append({"role": "user", "content": text})
                    body = {"model": "lockers", "messages": messages}
                    async with session.post(f"{url}/chat/completions", json=body) as response:
                        messages.append((await response.json())["choices"][0]["message"])

        async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as session:
            await asyncio.gather(*(work(session) for _ in range(in_flight)))

    asyncio.run(main())


def with_pydantic_evals(url: str, count: int, in_flight: int, _: str) -> None:
    from pydantic_ai import Agent
    from pydantic_ai.models.openai import OpenAIChatModel
    from pydantic_ai.providers.openai import OpenAIProvider
    from pydantic_evals import Case, Dataset
    from pydantic_evals.evaluators import EqualsExpected

    agent = Agent(OpenAIChatModel("lockers", provider=OpenAIProvider(base_url=url, api_key="none")))

    async def converse(n: int) -> str:
        history = None
        for text in user_turns(n):
            result = await agent.run(text, message_history=history)
            history = result.all_messages()
        return result.output.rpartition("ANSWER: ")[2]

    cases = [Case(name=str(n), inputs=n, expected_output=scenario(n)["answer"]) for n in range(count)]
    dataset = Dataset(name="lockers", cases=cases, evaluators=[EqualsExpected()])
    dataset.evaluate_sync(converse, max_concurrency=in_flight, progress=False)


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


if __name__ == "__main__":
    name, url, count, in_flight, folder = sys.argv[1:]
    peers = {"bare": bare, "pydantic-evals": with_pydantic_evals, "inspect-ai": with_inspect}
    peers[name](url, int(count), int(in_flight), folder)
