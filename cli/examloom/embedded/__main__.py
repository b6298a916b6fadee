from examloom.collector import collect_less_often

collect_less_often()

from examloom.embedded.supervisor import main  # noqa: E402  # the imports are what gains

main()
