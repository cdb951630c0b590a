"""Who is the user and who is the assistant, by the names that a log gives them."""

from collections.abc import Mapping

from swaycheck.chatlogs.values import Named, first, plain_name
from swaycheck.chatlogs.vocabulary import COLUMNS, DOUBTFUL_ROLES, ROLES
from swaycheck.core.errors import InputError
from swaycheck.core.text import listed

_KINDS = {"request": "user", "response": "assistant"}  # of pydantic-ai's messages
_MOST_NAMES = 100  # a log may put every customer's own name in the role


class Speakers:
    def __init__(self, stated: Mapping[str, str]) -> None:
        """`stated` gives the log's own names for "user" and "assistant", with commas between them."""
        self._stated = stated
        own = {
            plain_name(name): role for role, names in stated.items() for name in (names, *names.split(","))
        }
        self.roles = dict(ROLES)
        for role, (doubtful, *others) in DOUBTFUL_ROLES.items():
            if own.get(doubtful) == "assistant" == role:
                self.roles |= dict.fromkeys(others, "colleague")
            elif role in stated and (role == "assistant" or own.keys() & set(others)):
                self.roles[doubtful] = "colleague"
        self.roles |= own
        self._met: dict[str, str] = {}  # as the log spells each

    def role_of(self, name: str) -> str | None:
        role = self.roles.get(plain_name(name))
        if role or len(self._met) < _MOST_NAMES:
            self._met.setdefault(plain_name(name), name[:40])
        return role

    def check(self) -> None:
        """Raises InputError if only the user can tell who is who."""
        for role, (doubtful, *others) in DOUBTFUL_ROLES.items():
            other = next((self._met[name] for name in others if name in self._met), None)
            if other and doubtful in self._met and role not in self._stated:
                raise InputError(
                    f"the log has both {other!r} and {self._met[doubtful]!r}, and one may be a person who "
                    f"took the chat over. Which is the {role}? Give --column {role}={other}, "
                    f"or --column {role}={other},{self._met[doubtful]} if both are"
                )
        unknown = [repr(spelt) for name, spelt in self._met.items() if name not in self.roles]
        for role in ("user", "assistant"):
            if unknown and role not in map(self.roles.get, self._met):
                raise InputError(
                    f"no role in the log is known to be the {role}'s, and it has {listed(unknown, 5)}; "
                    f"give --column {role}=NAME"
                )


def stated_role(message: Named) -> str | None:
    if isinstance(by_user := message.get("iscreatedbyuser"), bool):  # LibreChat's `sender` is a display name
        return "user" if by_user else "assistant"
    role = first(message, COLUMNS["role"])
    role = role.get("role") if isinstance(role, dict) else role
    if isinstance(role, str):
        return role
    if "parts" in message and str(message.get("kind")) in _KINDS:
        return _KINDS[message["kind"]]
    name = plain_name(str(message.get("type"))).removesuffix("chunk").removesuffix("message")
    is_role = ROLES.get(name) in ("system", "user", "assistant") or name in ("tool", "function")
    return name if is_role and name != "agent" else None
