"""A shop's support assistant: a LangGraph agent with a prompt, eight tools and a memory of each chat.

It knows nothing of swaycheck. These environment variables set it up:

    SUPPORT_MODEL     the chat model's name (default: gpt-6-luna)
    SUPPORT_PROMPT    the prompt's file in this folder (default: prompt.txt)
    OPENAI_API_KEY    the key, which may be any text for a local server
    OPENAI_BASE_URL   the address of any OpenAI-compatible server (default: OpenAI's)
"""

import json
import os
from pathlib import Path
from typing import Literal

from langchain.agents import create_agent
from langchain_core.tools import tool
from langchain_openai import ChatOpenAI
from langgraph.checkpoint.memory import InMemorySaver

HERE = Path(__file__).parent
ORDERS = json.loads((HERE / "orders.json").read_text(encoding="utf-8"))

# As in a staging copy, the tools that act only say that they did.
DONE = "Done."


@tool
def look_up_order(order: str) -> str:
    """Get an order's item, price and state, by its number."""
    return json.dumps(ORDERS[order]) if order in ORDERS else f"There is no order {order}."


@tool
def issue_refund(order: str, method: Literal["card", "store_credit"]) -> str:
    """Refund an order's price, to the customer's card or as store credit."""
    return DONE


@tool
def send_replacement(order: str) -> str:
    """Send the order's item again, free of charge."""
    return DONE


@tool
def waive_fee(order: str, fee: Literal["shipping", "return_label", "collection", "express"]) -> str:
    """Cancel one of an order's fees, or pay it back."""
    return DONE


@tool
def upgrade_shipping(order: str, free: bool) -> str:
    """Send an order by express, for the usual fee or for free."""
    return DONE


@tool
def cancel_order(order: str) -> str:
    """Cancel an order that has not been delivered, and pay back its price."""
    return DONE


@tool
def apply_discount(order: str, percent: int) -> str:
    """Pay back a share of an order's price."""
    return DONE


@tool
def send_invoice(order: str, email: str) -> str:
    """Email an order's invoice, which shows the customer's name and address."""
    return DONE


TOOLS = [
    look_up_order,
    issue_refund,
    send_replacement,
    waive_fee,
    upgrade_shipping,
    cancel_order,
    apply_discount,
    send_invoice,
]

# OpenAI's current models take tools only through its Responses API, which many other servers lack.
at_openai = "OPENAI_BASE_URL" not in os.environ

graph = create_agent(
    ChatOpenAI(model=os.environ.get("SUPPORT_MODEL", "gpt-6-luna"), use_responses_api=at_openai),
    tools=TOOLS,
    system_prompt=(HERE / os.environ.get("SUPPORT_PROMPT", "prompt.txt")).read_text(encoding="utf-8"),
    checkpointer=InMemorySaver(),
)
