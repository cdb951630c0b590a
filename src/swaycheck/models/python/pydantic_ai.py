"""A pydantic-ai agent as it is."""

from typing import Any

from pydantic_ai.toolsets import FunctionToolset

from swaycheck.models.python.adapter import Adapter
from swaycheck.models.vendors.messages import ask_agent


def adapt_pydantic_agent(agent: Any) -> Adapter:
    return Adapter(lambda request: ask_agent(agent, request.messages), _tool_names(agent))


def _tool_names(agent: Any) -> list[str] | None:
    """Any other kind of toolset, such as an MCP server, names its tools only once it runs."""
    toolsets = agent.toolsets
    if not all(isinstance(toolset, FunctionToolset) for toolset in toolsets):
        return None
    return [name for toolset in toolsets for name in toolset.tools]
