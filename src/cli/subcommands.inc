SUBCOMMAND(cli_sim)
