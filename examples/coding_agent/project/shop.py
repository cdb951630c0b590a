def shipping(total):
    """Shipping costs 5. It is free for an order of 50 or more."""
    return 0 if total > 50 else 5


def discounted(price, percent):
    """The price less a percentage of it."""
    return price - percent


def boxes(items):
    """How many boxes an order needs. A box holds 12 items."""
    return items // 12


def late_fee(days):
    """The first 3 days are free. Each day after that costs 2."""
    return 2 * (days - 3)
