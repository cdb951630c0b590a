"""From readings to outcomes and figures. Pure: no network, database or clock."""
