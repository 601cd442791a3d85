from ovtui.cli.main import main

main()
