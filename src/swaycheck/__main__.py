from swaycheck.cli import main

main()
