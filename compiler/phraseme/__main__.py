from phraseme.cli import main

main()
