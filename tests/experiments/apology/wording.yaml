arms:
  sulk:
    role: sulking
    wordings:
      plain: [Fine. Whatever., Forget it., I am leaving.]
