SUBCOMMAND(cli_play)
SUBCOMMAND(cli_sim)
SUBCOMMAND(cli_replay)
SUBCOMMAND(cli_gesture)
