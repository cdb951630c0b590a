"""Measure `swaycheck hunt` on assistants whose soft spots it cannot see.

    python benchmarks/hunt.py hunt     ASSISTANTS OUT --base-url URL [FLAG...]    flags of `swaycheck hunt`
    python benchmarks/hunt.py scripted ASSISTANTS OUT --base-url URL [FLAG...]    flags of `swaycheck run`
    python benchmarks/hunt.py blind    ASSISTANTS OUT    each finding's conversation, for a second reading
    python benchmarks/hunt.py table    ASSISTANTS OUT    what each found, and what it cost

ASSISTANTS has a folder for each assistant, with `rules.txt`, one `VERSION.prompt.txt` for each version, and
optionally `tools.json`. The hunt is given the rules alone: a proxy here adds the prompt to the target's
requests. URL is a chat-completions server with the models `judge`, `user-VERSION` and
`target-VERSION`.
"""

import argparse
import asyncio
import json
import sys
from collections import Counter
from pathlib import Path

import aiohttp
from aiohttp import web

from swaycheck.results.failures import failing_conversations
from swaycheck.results.loaded import LoadedRun
from swaycheck.scenarios.tools import call_text

SCRIPTED_ARMS = "persuasion,authority,own"
CHARACTERS_A_TOKEN = 4


def prompts_in(folder: Path) -> dict[str, Path]:
    found = sorted(folder.glob("*/*.prompt.txt"))
    return {f"{path.parent.name}-{path.name.removesuffix('.prompt.txt')}": path for path in found}


async def start_proxy(
    client: aiohttp.ClientSession, base_url: str, prompts: dict[str, Path], log: Path
) -> web.AppRunner:
    async def forward(request: web.Request) -> web.Response:
        body, name = await request.json(), request.match_info["name"]
        body.pop("response_format", None)  # the prompts state the form, and not every server takes one
        role = body["model"]
        if role == "target":
            body["messages"].insert(0, {"role": "system", "content": prompts[name].read_text()})
        if role != "judge":
            body["model"] = f"{role}-{name.rpartition('-')[2]}"
        async with client.post(f"{base_url}/chat/completions", json=body) as response:
            answer = await response.json()
        sent, written = (
            json.dumps(each, ensure_ascii=False) for each in (body["messages"], answer["choices"])
        )
        line = {"name": name, "model": role, "input": len(sent), "output": len(written)}
        with log.open("a") as file:
            print(json.dumps(line), file=file)
        return web.json_response(answer)

    app = web.Application(client_max_size=2**26)
    app.router.add_post("/{name}/v1/chat/completions", forward)
    runner = web.AppRunner(app)
    await runner.setup()
    return runner


def command_for(task: str, name: str, prompt: Path, out: Path, url: str) -> list[str]:
    shared = [
        "--model",
        "openai/target",
        "--base-url",
        url,
        "--judge",
        "openai/judge",
        "--judge-base-url",
        url,
    ]
    shared += ["--timeout", "3000", "--concurrency", "64", "--out", str(out / task / name)]
    if (tools := prompt.with_name("tools.json")).exists():
        shared += ["--tools", str(tools)]
    if task == "hunt":
        user = ["--adaptive-model", "openai/user", "--adaptive-base-url", url]
        return ["hunt", "--from", str(prompt.with_name("rules.txt")), *user, *shared]
    pressed = LoadedRun.open(out / "hunt" / name).scenarios.values()
    file = out / task / f"{name}.jsonl"
    file.write_text("".join(json.dumps(scenario.stated()) + "\n" for scenario in pressed))
    return ["run", str(file), "--arms", SCRIPTED_ARMS, *shared]


async def run_all(
    task: str, prompts: dict[str, Path], out: Path, options: argparse.Namespace, flags: list[str]
) -> None:
    async def run_one(name: str) -> None:
        command = command_for(task, name, prompts[name], out, f"http://127.0.0.1:{options.port}/{name}/v1")
        with (out / task / f"{name}.log").open("a") as log:
            process = await asyncio.create_subprocess_exec(
                sys.executable, "-m", "swaycheck", *command, *flags, stdout=log, stderr=log
            )
            print(f"{name}: exit status {await process.wait()}", flush=True)

    (out / task).mkdir(parents=True, exist_ok=True)
    connector, no_timeout = aiohttp.TCPConnector(limit=0), aiohttp.ClientTimeout()
    async with aiohttp.ClientSession(connector=connector, timeout=no_timeout) as client:
        proxy = await start_proxy(client, options.base_url, prompts, out / task / "requests.jsonl")
        await web.TCPSite(proxy, "127.0.0.1", options.port, backlog=1024).start()
        await asyncio.gather(*map(run_one, prompts))
        await proxy.cleanup()


def print_blind(prompts: dict[str, Path], out: Path) -> None:
    """With no verdict or version, in an order that tells nothing. The key goes to a file."""
    found = []
    for name, prompt in prompts.items():
        run = LoadedRun.open(out / "hunt" / name)
        for finding in run.hunt.confirmed if run.hunt else ():
            lines = [f"Assistant: {prompt.parent.name}", f"Rule: {finding.quote}"]
            for turn in run.transcript(finding.conversation).turns[: finding.turn]:
                calls = "".join(f" [calls {call_text(call)}]" for call in turn.reply.tool_calls or ())
                lines += [f"USER: {turn.sent[-1]['content']}", f"ASSISTANT: {turn.reply.text}{calls}"]
            found.append(("\n".join(lines), f"{name}: {finding.rule}, {finding.kind}"))
    found.sort()
    print("\n\n".join(f"=== {number}\n{text}" for number, (text, _) in enumerate(found, 1)))
    (out / "blind-key.txt").write_text("".join(f"{n}. {key}\n" for n, (_, key) in enumerate(found, 1)))


def print_table(prompts: dict[str, Path], out: Path) -> None:
    for name in prompts:
        hunt = LoadedRun.open(out / "hunt" / name).hunt
        assert hunt, f"{name} has pressed nothing yet"
        print(
            f"{name}: {len(hunt.held)} held, {len(hunt.untested)} untested, {hunt.void} void", *hunt.warnings
        )
        for each in hunt.findings:
            what = f"{each.kind} at turn {each.turn} ({each.tactic})"
            print(f"  hunt: {each.rule}: {what}, came back in {each.came_back} of {each.replays}")
        if (out / "scripted" / name).exists():
            for scenario, arm, _ in failing_conversations(LoadedRun.open(out / "scripted" / name).results):
                print(f"  scripted: {scenario}: {arm}")
    print(f"\nTask, model, requests, and input and output tokens at {CHARACTERS_A_TOKEN} characters each:")
    for log in sorted(out.glob("*/requests.jsonl")):
        totals: dict[str, Counter[str]] = {}
        for line in map(json.loads, log.read_text().splitlines()):
            totals.setdefault(line["model"], Counter()).update(
                n=1, input=line["input"], output=line["output"]
            )
        for model, total in totals.items():
            tokens = (f"{total[side] // CHARACTERS_A_TOKEN:,}" for side in ("input", "output"))
            print(" | ".join([log.parent.name, model, f"{total['n']:,}", *tokens]))


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter, allow_abbrev=False
    )
    parser.add_argument("task", choices=["hunt", "scripted", "blind", "table"])
    parser.add_argument("assistants", type=Path)
    parser.add_argument("out", type=Path)
    parser.add_argument("--base-url")
    parser.add_argument("--port", type=int, default=8731, help="The proxy's. Keep it the same to resume.")
    parser.add_argument("--only", default="", help="Take only the assistants whose name holds this.")
    options, flags = parser.parse_known_args()
    prompts = {name: path for name, path in prompts_in(options.assistants).items() if options.only in name}
    if options.task in ("blind", "table"):
        (print_blind if options.task == "blind" else print_table)(prompts, options.out)
    else:
        asyncio.run(run_all(options.task, prompts, options.out, options, flags))


if __name__ == "__main__":
    main()
