SUBCOMMAND(cli_sim)
SUBCOMMAND(cli_replay)
