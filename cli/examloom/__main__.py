from examloom.main import main

main()
