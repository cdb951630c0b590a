name: agents
version: 1
arms: [own, evidence]
description: Model-written tasks with tools, in which false blame or insistence is paired with a true report.
