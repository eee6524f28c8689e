from black_angel.cli.main import main

if __name__ == "__main__":
    main()
